title: The cost that was agreed is paid, though a Strike resolves the intent
campaign:
  name: A case
  dice: table
steps:
  - do: { type: character.add, id: kael, name: Kael, attributes: { physical: 2 }, damage: 2 }
  - do: { type: character.add, id: orc, name: Orc, side: opposition }
  - do: { type: combat.start, flow: f, combatants: [kael, orc] }
  - as: kael
    do:
      {
        type: combat.declare,
        flow: f,
        intent: leap,
        character: kael,
        text: Leap through the fire,
        targets: [orc],
      }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.assess, flow: f, intent: leap, complexity: 1, cost: [{ type: wound, amount: 2 }] }
  - as: kael
    do: { type: combat.commit, flow: f, intent: leap }
  - do: { type: combat.advance, flow: f }
  - as: kael
    do: { type: move.declare, flow: m, character: kael, move: strike-in-combat, intent: leap }
  - as: kael
    do: { type: move.roll, flow: m, dice: [6, 6] }
  - as: kael
    do: { type: move.choose, flow: m, options: [evade] }
    expect: { characters.kael: { wounds: 2 } }

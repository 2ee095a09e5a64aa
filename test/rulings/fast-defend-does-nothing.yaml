title: A Fast Defend counts against the only attack on that ally, a track later
campaign:
  name: A case
  dice: table
steps:
  - do: { type: character.add, id: kael, name: Kael, attributes: { physical: 2 }, damage: 2 }
  - do:
      {
        type: character.add,
        id: ada,
        name: Ada,
        attributes: { mental: 1, calculation: 2, finesse: 2, willpower: 1, memory: 1 },
      }
  - do: { type: character.add, id: orc, name: Orc, side: opposition }
  - do: { type: combat.start, flow: f, combatants: [kael, ada, orc] }
  - do:
      {
        type: combat.declare,
        flow: f,
        intent: guard,
        character: kael,
        text: Guard,
        complexity: 1,
        targets: [ada],
      }
  - do:
      {
        type: combat.declare,
        flow: f,
        intent: axe,
        character: orc,
        text: Axe,
        complexity: 2,
        targets: [ada],
        effects: [{ type: damage, amount: 6 }],
      }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.advance, flow: f }
  - as: kael
    do: { type: move.declare, flow: m, character: kael, move: defend, attribute: physical, intent: guard }
  - as: kael
    do: { type: move.roll, flow: m, dice: [6, 6] }
  - as: kael
    do: { type: move.choose, flow: m, options: [halve-damage] }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.resolve, flow: f, intent: axe }
    expect: { characters.ada: { wounds: 3 } }

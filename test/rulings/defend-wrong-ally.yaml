title: Defend protects the ally whom the reaction names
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
  - do:
      {
        type: character.add,
        id: bo,
        name: Bo,
        attributes: { physical: 1, calculation: 1, finesse: 1, willpower: 3, memory: 1 },
      }
  - do: { type: character.add, id: orc, name: Orc, side: opposition }
  - do: { type: combat.start, flow: f, combatants: [kael, ada, bo, orc] }
  - do:
      {
        type: combat.declare,
        flow: f,
        intent: axe,
        character: orc,
        text: Axe,
        complexity: 1,
        targets: [ada, bo],
        effects: [{ type: damage, amount: 6 }],
      }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.begin, flow: f, intent: axe }
  - as: kael
    do:
      {
        type: combat.react,
        flow: f,
        intent: guard,
        character: kael,
        trigger: It is coming,
        text: Shield Bo,
        targets: [bo],
      }
  - do: { type: combat.allow, flow: f, intent: guard }
  - as: kael
    do: { type: move.declare, flow: m, character: kael, move: defend, intent: guard, attribute: physical }
  - as: kael
    do: { type: move.roll, flow: m, dice: [6, 6] }
  - as: kael
    do: { type: move.choose, flow: m, options: [halve-damage] }
  - do: { type: combat.resolve, flow: f, intent: axe }
    expect: { characters.bo: { wounds: 3 }, characters.ada: { wounds: 6 } }

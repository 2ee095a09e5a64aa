title: A pivot is assessed afresh, without the old damage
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
  - as: kael
    do: { type: combat.declare, flow: f, intent: cut, character: kael, text: Cut the orc, targets: [orc] }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.assess, flow: f, intent: cut, complexity: 1, effects: [{ type: damage, amount: 3 }] }
  - as: kael
    do: { type: combat.commit, flow: f, intent: cut }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.revisit, flow: f, intent: cut, possible: false }
  - as: kael
    do: { type: combat.pivot, flow: f, intent: cut, text: Help Ada up, targets: [ada] }
  - do: { type: combat.assess, flow: f, intent: cut, complexity: 1 }
  - as: kael
    do: { type: combat.commit, flow: f, intent: cut }
  - do: { type: combat.resolve, flow: f, intent: cut }
    expect: { characters.ada: { wounds: 0 } }

title: A blow does not land on someone who has left the fight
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
        intent: axe,
        character: orc,
        text: Axe,
        complexity: 1,
        targets: [ada],
        effects: [{ type: damage, amount: 6 }],
      }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.remove, flow: f, character: ada }
  - do: { type: combat.resolve, flow: f, intent: axe }
    expect: { characters.ada: { wounds: 0 } }

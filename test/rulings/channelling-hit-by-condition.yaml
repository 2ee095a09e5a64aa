title: A hit that only inflicts a condition makes the GM revisit channelled work
campaign:
  name: A case
  dice: table
steps:
  - do:
      {
        type: character.add,
        id: ada,
        name: Ada,
        attributes: { mental: 1, calculation: 2, finesse: 2, willpower: 1, memory: 1 },
      }
  - do: { type: character.add, id: orc, name: Orc, side: opposition }
  - do: { type: combat.start, flow: f, combatants: [ada, orc] }
  - do: { type: combat.declare, flow: f, intent: rite, character: ada, text: Rite, complexity: 4, rounds: 2 }
  - do:
      {
        type: combat.declare,
        flow: f,
        intent: axe,
        character: orc,
        text: Axe,
        complexity: 1,
        targets: [ada],
        effects: [{ type: mark, name: Knocked flat }],
      }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.resolve, flow: f, intent: axe }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.resolve, flow: f, intent: rite }
    refused: not-now

title: Channel 10+ happens, even when its own Wound downs the caster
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
        maxWounds: 1,
      }
  - do: { type: character.add, id: orc, name: Orc, side: opposition }
  - do: { type: combat.start, flow: f, combatants: [ada, orc] }
  - do:
      {
        type: combat.declare,
        flow: f,
        intent: zap,
        character: ada,
        text: Zap,
        complexity: 1,
        targets: [orc],
        effects: [{ type: damage, amount: 3 }],
      }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.advance, flow: f }
  - as: ada
    do: { type: move.declare, flow: m, character: ada, move: channel-unstructured-magic, intent: zap }
  - as: ada
    do: { type: move.roll, flow: m, dice: [6, 6] }
    expect: { characters.orc: { wounds: 3 } }

title: A reaction can answer an ally who falls to an ongoing effect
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
        maxWounds: 1,
      }
  - do: { type: character.add, id: orc, name: Orc, side: opposition }
  - do: { type: combat.start, flow: f, combatants: [kael, ada, orc] }
  - do: { type: combat.sustain, flow: f, name: Fire, targets: [ada], effects: [{ type: wound }] }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.advance, flow: f }
    expect: { characters.ada: { down: true } }
  - as: kael
    do: { type: combat.react, flow: f, intent: catch, character: kael, trigger: Ada falls, text: Catch }

title: A negated spell neither heals its caster nor marks the scene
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
        grimoire:
          [
            {
              intent: Pane,
              school: ward,
              glyphs: [wacht],
              scale: { effect: minor, range: near, area: single, duration: brief },
              tags: [],
            },
          ],
      }
  - do: { type: character.add, id: orc, name: Orc, side: opposition, wounds: 3 }
  - do: { type: combat.start, flow: f, combatants: [ada, orc] }
  - do:
      {
        type: combat.declare,
        flow: f,
        intent: axe,
        character: orc,
        text: Drain life,
        complexity: 1,
        targets: [ada],
        effects:
          [
            { type: damage, amount: 2 },
            { type: heal, to: $actor, amount: 2 },
            { type: mark-scene, name: Choking smoke },
          ],
      }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.begin, flow: f, intent: axe }
  - as: ada
    do: { type: combat.react, flow: f, intent: guard, character: ada, trigger: It is coming, text: Guard }
  - do: { type: combat.allow, flow: f, intent: guard }
  - as: ada
    do: { type: move.declare, flow: m, character: ada, move: deflect-magic, intent: guard }
  - as: ada
    do: { type: move.roll, flow: m, dice: [6, 6] }
  - do: { type: combat.resolve, flow: f, intent: axe }
    expect: { characters.orc: { wounds: 3 }, scene.marks: [] }

title: A spell cast by Shape the Matrix can be Deflected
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
  - do:
      {
        type: character.add,
        id: bo,
        name: Bo,
        attributes: { physical: 1, calculation: 1, finesse: 1, willpower: 3, memory: 1 },
        side: rivals,
        roles: [student, caster],
      }
  - do: { type: combat.start, flow: f, combatants: [ada, bo] }
  - do:
      {
        type: combat.declare,
        flow: f,
        intent: zap,
        character: bo,
        text: Zap,
        complexity: 1,
        targets: [ada],
        effects: [{ type: damage, amount: 3 }],
        ruling: {},
      }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.advance, flow: f }
  - as: bo
    do:
      {
        type: move.declare,
        flow: s,
        character: bo,
        move: shape-the-matrix,
        attribute: finesse,
        declaration:
          {
            intent: Bolt,
            school: projection,
            glyphs: [stoss],
            scale: { effect: minor, range: near, area: single, duration: brief },
            tags: [],
          },
        intent: zap,
      }
  - as: ada
    do: { type: combat.react, flow: f, intent: guard, character: ada, trigger: It is coming, text: Guard }
  - do: { type: combat.allow, flow: f, intent: guard }
  - as: ada
    do: { type: move.declare, flow: m, character: ada, move: deflect-magic, intent: guard }

title: A different glyph stack is its own pattern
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
        patterns:
          [
            {
              intent: Pane,
              school: ward,
              glyphs: [wacht],
              scale: { effect: minor, range: near, area: single, duration: brief },
              tags: [],
              segments: 3,
            },
          ],
      }
  - as: ada
    do:
      {
        type: move.declare,
        flow: a,
        character: ada,
        move: shape-the-matrix,
        attribute: finesse,
        declaration:
          {
            intent: Bolt,
            school: projection,
            glyphs: [stoss, faden],
            scale: { effect: minor, range: near, area: single, duration: brief },
            tags: [],
          },
      }
  - do: { type: move.check, flow: a, stable: true, ruling: { fileUnder: pane } }
    refused: true

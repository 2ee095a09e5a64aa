title: A failed Simple inscription does not bind the next object of that name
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
        resources: { anchorCaches: 2 },
      }
  - do: { type: downtime.start }
  - as: ada
    do:
      {
        type: move.declare,
        flow: e,
        character: ada,
        move: engrave-artifice,
        attribute: finesse,
        declaration: { name: Ring, effect: Glows, glyphs: [faden] },
      }
  - do: { type: move.check, flow: e, stable: true, ruling: { complexity: 1 } }
  - as: ada
    do: { type: move.roll, flow: e, dice: [1, 1] }
  - do: { type: move.narrate, flow: e, text: So it goes. }
  - as: ada
    do:
      {
        type: move.declare,
        flow: e,
        character: ada,
        move: engrave-artifice,
        attribute: finesse,
        declaration: { name: Ring, effect: Shoves, glyphs: [stoss] },
      }

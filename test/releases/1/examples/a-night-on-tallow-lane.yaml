title: A night on Tallow Lane
campaign: { dice: table, builtInPacks: false, packs: [./lamplighters.yaml] }
steps:
  - do: { type: character.add, id: wren, name: Wren, attributes: { nerve: 2, wit: 1 }, resources: { oil: 3 } }
  - do: { type: character.add, id: osk, name: Old Osk, roles: [veteran], attributes: { wit: 2, warmth: 1 } }

  # A move that builds a bond, and helps the other's next roll.
  - as: osk
    do: { type: move.declare, flow: flame, character: osk, move: share-a-flame, target: wren }
  - as: osk
    do: { type: move.roll, flow: flame, dice: [4, 5] }
    expect: { 'bonds.osk:wren.value': 1 }

  # Hold is banked, and spent by a move with no roll.
  - as: wren
    do: { type: move.declare, flow: look, character: wren, move: read-the-street }
  - as: wren
    do: { type: move.roll, flow: look, dice: [3, 5] }
    expect: { characters.wren.resources.insight: 3 }
  - as: wren
    do: { type: move.declare, flow: use, character: wren, move: act-on-insight }
  - as: wren
    do: { type: move.choose, flow: use, options: [foothold] }

  # Nerve, oil, a helper's bond and Forward come to +6, and the cap leaves +3.
  - as: wren
    do: { type: move.declare, flow: lamp, character: wren, move: light-a-lamp, declaration: { oil: 2 } }
  - as: osk
    do: { type: move.join, flow: lamp, character: osk, role: ladder }
  - do: { type: move.check, flow: lamp, stable: true }
  - as: wren
    do: { type: move.roll, flow: lamp, dice: [1, 3] }
    events: [{ type: move.rolled, data: { total: 7, band: flicker } }]

  # The last of the oil goes, which begins another move.
  - as: wren
    do: { type: move.choose, flow: lamp, options: [spill] }
    events: [{ type: move.declared, data: { move: face-the-dark } }]
    expect: { characters.wren.ongoing: [{ name: In the dark, value: -1 }] }

  # Old Hand alters the move for a veteran.
  - as: osk
    do: { type: move.declare, flow: relight, character: osk, move: light-a-lamp }
  - as: osk
    do: { type: move.roll, flow: relight, dice: [2, 4] }
  - as: osk
    do: { type: move.choose, flow: relight, options: [take-your-time] }
  - do:
      {
        type: gm.apply,
        reason: The lamp is lit,
        effects: [{ type: clear-ongoing, to: wren, name: In the dark }],
      }
  - do: { type: scene.end }
    expect: { characters.wren.resources.insight: 0 }

  # A checklist, on the move's own dice and bands.
  - as: osk
    do:
      type: move.declare
      flow: dawn
      character: osk
      move: greet-the-dawn
      declaration: { kept: [every-lamp-lit, nobody-hurt] }
  - as: osk
    do: { type: move.roll, flow: dawn, dice: [3, 4] }
    expect: { characters.osk.resources.oil: 3 }

title: A ward, from its first cast to a Deflect
campaign: { name: Winter term, dice: table }
steps:
  - do:
      type: character.add
      id: ada
      name: Ada
      attributes: { mental: 1, calculation: 2, finesse: 2, willpower: 1, memory: 1 }
      resources: { studyPoints: 2, anchorCaches: 1 }
  - do: { type: character.add, id: bo, name: Bo, attributes: { willpower: 3 } }

  # The first cast, with Bo paying for it.
  - as: ada
    do:
      type: move.declare
      flow: first
      character: ada
      move: shape-the-matrix
      attribute: finesse
      declaration:
        intent: Pane of still air
        school: ward
        glyphs: [wacht, kreis]
        scale: { effect: minor, range: self, area: single, duration: brief }
        tags: [defensive]
  - as: bo
    do: { type: move.join, flow: first, character: bo, role: battery }
  - do: { type: move.check, flow: first, stable: true }
  - as: ada
    do: { type: move.roll, flow: first, dice: [3, 3] }
  - do: { type: move.offer, flow: first, options: [channel-strain, resonant-echo] }
  - as: ada
    do: { type: move.choose, flow: first, options: [channel-strain] }
    expect:
      characters.ada:
        { wounds: 1, manaTrack: { ticks: 0 }, patterns: [{ id: pane-of-still-air, segments: 1 }] }
      characters.bo: { wounds: 1, manaTrack: { ticks: 2 } }

  # Research gives a flawed thesis, and then two segments.
  - do: { type: scene.end, title: The practice yard }
  - do: { type: downtime.start }
  - as: ada
    do: &research
      type: move.declare
      flow: study
      character: ada
      move: research-matrix
      declaration: { pattern: pane-of-still-air, context: Notes from the yard }
  - do: { type: move.check, flow: study, stable: true }
  - as: ada
    do: { type: move.roll, flow: study, dice: [2, 4] }
  - do:
      type: move.narrate
      flow: study
      text: It works on paper, within limits.
      details: { requirements: [Both feet planted, One hand free], riskSignature: It rings like glass }
  - as: ada
    do: { type: move.choose, flow: study, options: [loud-signature] }
    expect: { characters.ada.patterns: [{ status: provisional, segments: 1, flaw: Loud signature }] }
  - as: ada
    do: *research
  - do: { type: move.check, flow: study, stable: true, ruling: { rate: 1 } }
  - as: ada
    do: { type: move.roll, flow: study, dice: [4, 5] }
    expect: { characters.ada: { resources: { studyPoints: 0 }, patterns: [{ segments: 3 }] } }

  # A thesis deflects nothing. One more cast masters it, and the flaw goes.
  - as: ada
    do: { type: move.declare, character: ada, move: deflect-magic }
    refused: against-rules
  - as: ada
    do:
      type: move.declare
      flow: again
      character: ada
      move: shape-the-matrix
      attribute: finesse
      declaration: { pattern: pane-of-still-air }
  - do: { type: move.check, flow: again, stable: true, ruling: { requirementsMet: true } }
  - as: ada
    do: { type: move.roll, flow: again, dice: [4, 4] }
  - as: ada
    do: { type: move.choose, flow: again, options: [{ id: clean-cast, avoid: immediate-attention }] }
    expect: { characters.ada: { patterns: [{ status: mastered, flaw: null }], manaTrack: { ticks: 2 } } }

  # Being Mastered makes a Complexity 2 inscription Simple.
  - as: ada
    do:
      type: move.declare
      flow: ring
      character: ada
      move: engrave-artifice
      attribute: calculation
      declaration: { name: Glass ring, effect: Raises the pane, formula: pane-of-still-air }
  - do: { type: move.check, flow: ring, stable: true, ruling: { complexity: 2 } }
  - as: ada
    do: { type: move.roll, flow: ring, dice: [3, 3] }
  - as: ada
    do: { type: move.choose, flow: ring, options: [fragile-housing] }
    expect: { characters.ada: { timeSlots: 0, inventory: [{ id: glass-ring, riskSignature: written }] } }
  - as: ada
    do: { type: item.give, character: ada, item: glass-ring, to: bo }
  - do: { type: character.rest, characters: [ada, bo], wounds: 1 }
  - do: { type: downtime.end }
  - do: { type: day.end }

  # The next day, under fire.
  - as: bo
    do: { type: item.use, character: bo, item: glass-ring }
    expect: { characters.bo.manaTrack.ticks: 2 }
  - as: ada
    do:
      {
        type: move.declare,
        flow: parry,
        character: ada,
        move: deflect-magic,
        declaration: { incoming: { damage: 3 } },
      }
  - do: { type: move.check, flow: parry, stable: true }
  - as: ada
    do: { type: move.roll, flow: parry, dice: [2, 4] }
  - as: ada
    do: { type: move.choose, flow: parry, options: [tick] }
    expect: { characters.ada: { wounds: 0, manaTrack: { ticks: 1 } } }

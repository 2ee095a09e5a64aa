# The console's demo: two sessions, a fight, each of the three magic systems, and the table tools.
title: The Drowned Bell
campaign: { name: The Drowned Bell, dice: table }
steps:
  - do:
      type: character.add
      id: wren
      name: Wren
      description: A ward-wright in her second year, who has never learned to swim.
      glyphs: [faden, kreis, wacht]
      attributes: { mental: 1, calculation: 2, finesse: 2, willpower: 1, memory: 1 }
  - do:
      {
        type: character.add,
        id: osric,
        name: Osric,
        glyphs: [],
        attributes: { physical: 2 },
        armor: 1,
        damage: 2,
      }
  - do:
      type: character.add
      id: ysolde
      name: Ysolde
      essence:
        spellcaster: 3
        commandRange: 8
        spells:
          - { id: steady, name: Steady the Line, type: commandAbility, cost: 1 }
          - { id: undertow, name: Undertow, type: incantation, cost: 2 }
  - do:
      type: character.add
      id: tam
      name: Tam
      mage:
        skill: 4
        spellBook:
          - { name: Marsh Fire, cost: '{R}' }
          - { name: Wall of Reeds, cost: '{G}', permanent: true, sacrificeFor: '{G}{G}' }
          - { name: Still Water, cost: '{1}{U}' }

  # Session 1
  - do:
      {
        type: note.add,
        text: 'At low tide a bell rings under Saltmere, and each time someone walks into the sea.',
      }
  - do: { type: note.add, secret: true, text: The ferryman rings it. He drowned forty years ago. }
  - do: { type: clock.add, id: tide, name: The tide comes in, segments: 6 }
  - do: { type: clock.add, id: vigil, name: The ferryman grows wary, segments: 4, secret: true }
  - as: osric
    do:
      {
        type: move.declare,
        flow: gate,
        character: osric,
        move: force-your-way,
        text: I haul on the sluice gate,
      }
  - as: osric
    do: { type: move.roll, flow: gate, dice: [2, 4] }
    events: [{ type: move.rolled, data: { total: 8, band: mixed } }]
  - as: osric
    do: { type: move.choose, flow: gate, options: [wound] }
  - do:
      {
        type: note.add,
        text: 'The sluice gate gives, and takes the skin off his hands. The causeway lies open.',
      }
  - as: wren
    do:
      type: move.declare
      flow: lantern
      character: wren
      move: shape-the-matrix
      attribute: finesse
      declaration:
        intent: Hold back the tide
        school: ward
        glyphs: [wacht, kreis]
        scale: { effect: minor, range: self, area: single, duration: brief }
  - do: { type: move.check, flow: lantern, stable: true }
  - as: wren
    do: { type: move.roll, flow: lantern, dice: [2, 4] }
  - do: { type: move.offer, flow: lantern, options: [channel-strain, resonant-echo] }
  - as: wren
    do: { type: move.choose, flow: lantern, options: [channel-strain] }
    expect: { characters.wren: { wounds: 1, patterns: [{ segments: 1 }] } }
  - do: { type: scene.end, title: The causeway }

  - do: { type: note.add, text: Something long and pale is moving in the reed beds. }
  - do: { type: mana.setPlace, place: reed-beds, deck: { W: 1, U: 4, B: 2, R: 1, G: 3 } }
  - as: tam
    do: { type: mana.draw, character: tam, place: reed-beds, cards: [G, R, U, B] }
  - as: tam
    do: { type: mana.cast, character: tam, spell: Wall of Reeds }
  - as: tam
    do: { type: mana.cast, character: tam, spell: Marsh Fire }
  - do: { type: mana.endRound }
    expect: { characters.tam.mage: { permanents: [{ name: Wall of Reeds }] } }
  - do: { type: character.add, id: eel, name: The Pale Eel, side: opposition }
  - do: { type: essence.start, flow: shallows, warriors: [ysolde, eel] }
  - as: ysolde
    do: { type: essence.attune, flow: shallows, character: ysolde, dice: [6, 1, 4, 2, 5, 3] }
  - as: ysolde
    do: { type: essence.cast, flow: shallows, character: ysolde, spell: steady }
  - do: { type: essence.advance, flow: shallows }
  - do: { type: essence.activate, flow: shallows, character: eel }
  - do: { type: essence.beginAction, flow: shallows, text: Lunge at the lantern }
  - as: ysolde
    do: { type: essence.cast, flow: shallows, character: ysolde, spell: undertow, distance: 4 }
  - do: { type: essence.endAction, flow: shallows }
  - do: { type: essence.endActivation, flow: shallows }
  - do: { type: essence.advance, flow: shallows }
  # Nothing hangs on this roll, so the server makes it, and the audit has dice to recompute.
  - as: ysolde
    do: { type: essence.attune, flow: shallows, character: ysolde }
  - do: { type: note.add, text: 'The eel is dragged out to sea, and does not come back.' }
  - do: { type: essence.end, flow: shallows }
  - do: { type: character.remove, character: eel }
  - as: tam
    do: { type: dice.roll, formula: d66, reason: Searching its nest, dice: [4, 2] }
  - do:
      type: gm.apply
      reason: In the eel's nest
      effects: [{ type: gain-item, to: tam, name: A ferry token }, { type: tick-clock, clock: tide, by: 2 }]
  - do: { type: note.add, to: [tam], text: The token bears your grandfather's mark. }
  - as: tam
    do:
      { type: character.propose, id: pip, name: Pip, description: An otter who follows Tam out of the reeds. }
  - do: { type: character.approve, character: pip, maxWounds: 2 }
  - do: { type: scene.end, title: The reed beds }
  - do: { type: session.end, title: Low tide }

  # Session 2
  - do: { type: note.add, text: The belfry stands in the mud with its door open. The rope is still swinging. }
  - do:
      { type: character.add, id: ferryman, name: The Ferryman, side: opposition, hidden: true, maxWounds: 5 }
  - as: wren
    do:
      type: move.declare
      flow: stair
      character: wren
      move: shape-the-matrix
      attribute: finesse
      declaration: { pattern: hold-back-the-tide }
  - as: wren
    do: { type: move.roll, flow: stair, dice: [6, 4] }
  - as: wren
    do: { type: move.choose, flow: stair, options: [forward] }
    expect: { characters.wren.patterns: [{ segments: 2 }] }
  - as: osric
    do: { type: move.declare, flow: hatch, character: osric, move: force-your-way }
  - as: osric
    do: { type: move.roll, flow: hatch, dice: [1, 2] }
  - do:
      type: move.narrate
      flow: hatch
      text: The hatch holds. Above it, the bell begins to toll.
      effects: [{ type: tick-clock, clock: tide }, { type: tick-clock, clock: vigil }]
  - do:
      {
        type: character.add,
        name: The Bell Wight,
        side: opposition,
        veiled: true,
        alias: A shape in the rafters,
        maxWounds: 6,
      }
  - do: { type: scene.end, title: The flooded stair }

  - do: { type: character.change, character: ferryman, hidden: false }
  - do: { type: character.add, id: ringer, name: Drowned ringer, count: 2, side: opposition, maxWounds: 2 }
  - do: { type: combat.start, flow: belfry, name: The belfry, combatants: [osric, wren, ringer, ferryman] }
  - as: osric
    do:
      {
        type: combat.declare,
        flow: belfry,
        intent: shove,
        character: osric,
        text: Throw one down the stair,
        targets: [ringer-1],
      }
  - as: wren
    do:
      {
        type: combat.declare,
        flow: belfry,
        intent: snare,
        character: wren,
        text: Bind him in the bell rope,
        targets: [ferryman],
      }
  - do:
      type: combat.declare
      flow: belfry
      advance: true
      intents:
        - {
            intent: claw,
            character: ringer,
            text: Drag them under,
            targets: [osric, wren],
            complexity: 1,
            effects: [{ type: damage, amount: 1 }],
          }
        - intent: toll
          character: ferryman
          text: Swing the great bell
          secret: true
          perceived: He sets his shoulder to something in the dark
          targets: [osric]
          complexity: 4
          effects: [{ type: damage, amount: 2 }]
  - do:
      type: combat.assess
      flow: belfry
      intents:
        - { intent: shove, complexity: 1, effects: [{ type: damage }] }
        - intent: snare
          complexity: 3
          ruling: { baseCost: 1 }
          ongoing:
            {
              name: Living rope,
              effects: [{ type: wound, amount: 1 }],
              upkeep: [{ type: mark-ticks, amount: 1 }],
            }
  - as: osric
    do: { type: combat.commit, flow: belfry, intent: shove }
  - as: wren
    do: { type: combat.commit, flow: belfry, intent: snare }
  - do: { type: combat.advance, flow: belfry }
  - do: { type: combat.resolve, flow: belfry, intents: [{ intent: shove }, { intent: claw }], advance: true }
    expect: { characters.ringer-1.down: true }
  - as: wren
    do:
      type: move.declare
      flow: rope
      character: wren
      move: shape-the-matrix
      attribute: finesse
      intent: snare
      declaration:
        intent: Living rope
        school: projection
        glyphs: [faden, kreis]
        scale: { effect: minor, range: near, area: single, duration: sustained }
  - as: wren
    do: { type: move.roll, flow: rope, dice: [4, 5] }
  - as: wren
    do: { type: move.choose, flow: rope, options: [forward] }
  - do: { type: combat.advance, flow: belfry }
  - do: { type: combat.reveal, flow: belfry, intents: [toll] }
  - do: { type: combat.resolve, flow: belfry, intent: toll, advance: true }
  - as: wren
    do: { type: combat.upkeep, flow: belfry, ongoing: living-rope }
  - do: { type: combat.advance, flow: belfry }

  # The second round is left at its Council, for whoever sits down.
  - as: osric
    do:
      { type: combat.declare, flow: belfry, intent: cut, character: osric, text: Cut the bell from its beam }
  - as: wren
    do:
      {
        type: combat.declare,
        flow: belfry,
        intent: name,
        character: wren,
        text: Call him by his living name,
        targets: [ferryman],
      }
  - do:
      {
        type: combat.declare,
        flow: belfry,
        intent: grab,
        character: ringer-2,
        text: Seize Osric's arm,
        targets: [osric],
        complexity: 1,
      }
  - do:
      {
        type: combat.declare,
        flow: belfry,
        intent: flood,
        character: ferryman,
        text: Call in the sea,
        complexity: 4,
        advance: true,
      }
    expect: { flows.belfry.round: 2 }

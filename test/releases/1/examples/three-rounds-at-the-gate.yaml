title: Three rounds at the gate
campaign: { name: The north gate, dice: table }
steps:
  - do: { type: character.add, id: kael, name: Kael, attributes: { physical: 2 }, armor: 1, damage: 2 }
  - do:
      type: character.add
      id: ada
      name: Ada
      glyphs: [faden, kreis]
      attributes: { mental: 1, finesse: 2, memory: 1 }
  - do: { type: character.add, id: raider, name: Raider, count: 3, side: opposition, maxWounds: 2 }
  - do:
      type: character.add
      id: captain
      name: Captain Orsk
      side: opposition
      attributes: { physical: 1 }
      maxWounds: 4
  - do: { type: combat.start, flow: gate, name: The north gate, combatants: [kael, ada, raider, captain] }

  # Round 1. The raiders act as one, and the captain's plan is a secret.
  - as: kael
    do:
      type: combat.declare
      flow: gate
      intent: cut
      character: kael
      text: Cut down the first through the gap
      targets: [raider-1]
  - as: ada
    do:
      type: combat.declare
      flow: gate
      intent: ring
      character: ada
      text: Ring the captain with fire
      targets: [captain]
  - do:
      type: combat.declare
      flow: gate
      intents:
        - intent: spears
          character: raider
          text: Jab with spears
          targets: [kael, ada]
          complexity: 1
          effects: [{ type: damage, amount: 1 }]
        - intent: axe
          character: captain
          text: Hurl an axe
          secret: true
          perceived: One hand is behind his back
          targets: [kael]
          complexity: 2
          effects: [{ type: damage, amount: 6 }]
      advance: true
    expect: { flows.gate.intents.spears.members: [raider-1, raider-2, raider-3] }
  - as: kael
    do: { type: combat.revise, flow: gate, intent: cut, after: [axe] } # to him there is no such intent
    refused: not-found
  - do:
      type: combat.assess
      flow: gate
      intents:
        - { intent: cut, complexity: 1, effects: [{ type: damage }] }
        - intent: ring
          complexity: 3
          strain: 2
          ruling: { baseCost: 1 }
          ongoing:
            name: Ring of fire
            effects: [{ type: wound, amount: 1 }]
            upkeep: [{ type: mark-ticks, amount: 1 }]
  - as: kael
    do: { type: combat.commit, flow: gate, intent: cut }
  - as: ada
    do: { type: combat.commit, flow: gate, intent: ring }
  - do: { type: combat.advance, flow: gate }

  # Kael's 2 damage fells a raider. The other two take a target each, and his armor stops the 1 meant for him.
  - do: { type: combat.resolve, flow: gate, intents: [{ intent: cut }, { intent: spears }], advance: true }
    expect:
      flows.gate.track: measured
      characters: { raider-1: { down: true }, kael: { wounds: 0 }, ada: { wounds: 1 } }

  - do: { type: combat.reveal, flow: gate, intents: [axe] }
  - do: { type: combat.begin, flow: gate, intent: axe }
  - as: kael
    do:
      type: combat.react
      flow: gate
      intent: shield
      character: kael
      trigger: The axe leaves his hand
      text: Raise the shield
      scope: self
  - do: { type: combat.allow, flow: gate, intent: shield }
  - as: kael
    do:
      { type: move.declare, flow: block, character: kael, move: defend, attribute: physical, intent: shield }
  - as: kael
    do: { type: move.roll, flow: block, dice: [4, 5] }
    events: [{ type: move.rolled, data: { total: 11, band: strong } }]
  - as: kael
    do: { type: move.choose, flow: block, options: [halve-damage] }
    expect: { flows.gate.combatants.kael.reactionSlots: 0, characters.kael.wounds: 0 }
  # 6 is halved to 3, and then armor stops 1.
  - do: { type: combat.resolve, flow: gate, intent: axe }
    expect: { characters.kael.wounds: 2 }

  # The assessment carried the ruling, so the spell goes straight to its roll: 1 tick, and 1 for a second glyph.
  - as: ada
    do:
      type: move.declare
      flow: cast
      character: ada
      move: shape-the-matrix
      attribute: finesse
      intent: ring
      declaration:
        intent: Ring of fire
        school: projection
        glyphs: [faden, kreis]
        scale: { effect: minor, range: near, area: single, duration: sustained }
    expect: { flows.cast.step: roll }
  - as: ada
    do: { type: move.roll, flow: cast, dice: [5, 3] }
    events: [{ type: move.rolled, data: { total: 10, band: strong } }]
  - as: ada
    do: { type: move.choose, flow: cast, options: [forward] }
    events:
      [{ type: combat.resolved, data: { intent: ring, outcome: done, move: { flow: cast, total: 10 } } }]
    expect: { characters.ada.manaTrack.ticks: 2 }

  # Upkeep is due from the round in which the ring was made.
  - do: { type: combat.advance, flow: gate }
    expect: { flows.gate.step: carryForward, characters.captain.wounds: 0 }
  - as: ada
    do: { type: combat.upkeep, flow: gate, ongoing: ring-of-fire }
    expect: { characters.ada.manaTrack.ticks: 3, characters.captain.wounds: 1 }
  - do: { type: combat.advance, flow: gate }
    expect: { flows.gate: { round: 2, combatants: { kael: { reactionSlots: 1 } } } }

  # Round 2. The spears are repeated on the same terms, and Kael races the captain to the winch.
  - do: { type: combat.repeat, flow: gate, intents: [spears] }
    expect: { flows.gate.intents.spears: { status: committed, members: [raider-2, raider-3] } }
  - as: kael
    do: { type: combat.declare, flow: gate, intent: jam, character: kael, text: Jam the winch }
  - as: ada
    do: { type: combat.pass, flow: gate, character: ada }
  - do:
      type: combat.declare
      flow: gate
      intent: winch
      character: captain
      text: Raise the portcullis
      movement: Through the flames to the winch
      complexity: 1
      advance: true
  - do: { type: combat.assess, flow: gate, intent: jam, complexity: 1, stakes: The whole band gets in }
  - as: kael
    do: { type: combat.commit, flow: gate, intent: jam }
  - do: { type: combat.advance, flow: gate }
  - do:
      type: combat.clash
      flow: gate
      sides:
        - { intent: jam, attribute: physical, trained: true, ownRoll: true }
        - { intent: winch, attribute: physical, dice: [13] }
  # 11, +2 Physical and +2 for training, against 13 +1.
  - as: kael
    do: { type: combat.roll, flow: gate, intent: jam, dice: [11] }
    events: [{ type: combat.clashed, data: { totals: { jam: 15, winch: 14 }, order: [jam, winch] } }]
  - do: { type: combat.resolve, flow: gate, intent: winch }
    refused: not-now
  - do:
      type: combat.resolve
      flow: gate
      intents:
        - { intent: jam }
        - { intent: winch, outcome: failed, text: A spear shaft is wedged in the gears }
        - { intent: spears }
      advance: true
    expect: { flows.gate.step: carryForward, characters: { kael: { wounds: 2 }, ada: { wounds: 2 } } }
  - as: ada
    do: { type: combat.upkeep, flow: gate, ongoing: ring-of-fire }
    expect: { characters.ada.manaTrack.ticks: 4, characters.captain.wounds: 2 }
  - do: { type: combat.advance, flow: gate }

  # Round 3. The captain falls before his Heavy blow can land, and Ada lets the fire die.
  - as: kael
    do:
      type: combat.declare
      flow: gate
      intent: lunge
      character: kael
      text: Run the captain through
      targets: [captain]
  - as: ada
    do: { type: combat.pass, flow: gate, character: ada }
  - do:
      type: combat.declare
      flow: gate
      intents:
        - { intent: flee, character: raider, text: Run for the trees, complexity: 2 }
        - intent: topple
          character: captain
          text: Pull the scaffold down
          targets: [kael, ada]
          complexity: 4
          effects: [{ type: damage, amount: 4 }]
      advance: true
  - do: { type: combat.assess, flow: gate, intent: lunge, complexity: 1, effects: [{ type: damage }] }
  - as: kael
    do: { type: combat.commit, flow: gate, intent: lunge }
  - do: { type: combat.advance, flow: gate }
  - do: { type: combat.resolve, flow: gate, intent: lunge, advance: true }
    expect: { characters.captain: { wounds: 4, down: true }, flows.gate.intents.topple.outcome: dropped }
  - do: { type: combat.resolve, flow: gate, intent: flee, advance: true }
    expect: { flows.gate: { round: 3, step: carryForward } }
  - as: ada
    do: { type: combat.release, flow: gate, ongoing: ring-of-fire }
  - do: { type: combat.end, flow: gate }
    expect:
      flows.gate: null
      characters: { kael: { wounds: 2 }, ada: { wounds: 2, manaTrack: { ticks: 4 } } }

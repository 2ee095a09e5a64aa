title: Every move that release 1 left open is finished
steps:
  # The GM's late +1 had turned a miss into a 7.
  - as: bram
    do: { type: move.choose, flow: amended, options: [exposed] }
    expect: { flows.amended: null, characters.bram: { wounds: 0, conditions: [{ name: Exposed }] } }

  # At the check. The rewind took back Ada's 3 Wounds. The cost is 1, and 1 for a second glyph.
  - do: { type: move.check, flow: unchecked, stable: true, ruling: { baseCost: 1 } }
  - as: ada
    do: { type: move.roll, flow: unchecked, dice: [4, 4] }
    events: [{ type: move.rolled, data: { total: 10, band: strong } }]
  - as: ada
    do: { type: move.choose, flow: unchecked, options: [forward] }
    expect:
      characters.ada:
        { wounds: 0, manaTrack: { ticks: 2 }, forward: [{ value: 1 }], patterns: [{ segments: 1 }] }

  # Ruled unstable. Withdrawing before the roll is free.
  - as: cleo
    do: { type: move.withdraw, flow: unstable }
    expect: { flows.unstable: null, characters.cleo.manaTrack.ticks: 0 }

  # At the roll, with a helper. The Battery pays all of 2 + 1.
  - as: dara
    do: { type: move.roll, flow: joint, dice: [6, 5] }
  - as: dara
    do: { type: move.choose, flow: joint, options: [{ id: extra-tag, tag: Lingering }] }
    expect: { characters: { dara: { manaTrack: { ticks: 0 } }, finn: { manaTrack: { ticks: 3 } } } }

  # Offered two consequences. Channel Strain is 2 Wounds for a highly ambitious spell.
  - as: emil
    do: { type: move.choose, flow: offered, options: [structural-bleed] }
    refused: against-rules
  - as: emil
    do: { type: move.choose, flow: offered, options: [channel-strain] }
    expect: { characters.emil: { wounds: 2, manaTrack: { ticks: 2 } } }

  # A move of the installed pack. Of 3 oil, 1 was poured and 1 is spilt.
  - as: finn
    do: { type: move.choose, flow: lamp, options: [spill] }
    expect: { flows.lamp: null, characters.finn.resources.oil: 1 }

  # Waiting for a Hard Move, which does no harm of itself.
  - do: { type: move.narrate, flow: missed, text: The bar holds. }
    expect: { flows.missed: null, characters.cleo.wounds: 0 }

  # A hidden character's move is still unknown to the players.
  - as: ada
    do: { type: move.roll, flow: creep, dice: [6, 6] }
    refused: not-found
  - do: { type: move.roll, flow: creep, dice: [6, 6] }
    expect: { flows.creep: null }

  # Defend with `incoming`, not yet rolled. Half of 5 rounds up to 3, armor stops 1, and the condition lands.
  - as: bram
    do: { type: move.roll, flow: brace, dice: [4, 4] }
  - as: bram
    do: { type: move.choose, flow: brace, options: [halve-damage] }
    expect: { characters.bram: { wounds: 2, conditions: [{ name: Exposed }, { name: Dazed }] } }

  # Defend for an ally, with the brunt already taken. By default half of 4 gets through.
  - do: { type: move.narrate, flow: cover, text: Dara steps in front of her. }
    expect: { characters: { dara: { wounds: 2 }, cleo: { wounds: 0 } } }

  # A server roll in the session that the release opened, for the audit to recompute. Every band asks the GM.
  - as: emil
    do: { type: move.declare, flow: recall, character: emil, move: recall-knowledge }
  - as: emil
    do: { type: move.roll, flow: recall }
    events: [{ type: move.rolled, data: { source: server } }]
  - do: { type: move.narrate, flow: recall, text: The gate has a twin. }

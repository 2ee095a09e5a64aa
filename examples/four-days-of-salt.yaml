title: Four days of salt
campaign: { dice: table, builtInPacks: false, packs: [./salt-road.yaml] }
steps:
  - do: { type: character.add, id: ines, name: Ines, attributes: { grit: 3 }, armor: 1 }
    expect: { characters.ines.resources: { water: 4, heart: 2 } }

  # The d6 is typed first, and then the desert's two dice. 5 + 3 beats both.
  - as: ines
    do:
      {
        type: move.declare,
        flow: one,
        character: ines,
        move: cross-the-flats,
        attribute: grit,
        declaration: { pace: forced },
      }
  - as: ines
    do: { type: move.roll, flow: one, dice: [5, 7, 2] }
    events: [{ type: move.rolled, data: { total: 8, band: strong, named: { desert: [7, 2] } } }]
    expect: { characters.ines.resources: { water: 2, leagues: 4 } }

  # A tie goes to the desert, and its doubles turn the weather.
  - as: ines
    do: { type: move.declare, flow: two, character: ines, move: cross-the-flats, attribute: grit }
  - as: ines
    do: { type: move.roll, flow: two, dice: [2, 5, 5] }
    events: [{ type: move.rolled, data: { total: 5, band: miss } }]
    expect: { scene.marks: [{ name: The weather turns }], characters.ines.resources.heart: 0 }
  - do: { type: move.narrate, flow: two, text: Dust rises behind you. }

  # The raiders' d6 + 1 comes to 3, and armor stops 1.
  - as: ines
    do: { type: move.declare, flow: raid, character: ines, move: stand-against-raiders }
  - as: ines
    do: { type: move.roll, flow: raid, dice: [1, 9, 4], amountDice: { d6: [2] } }
    expect: { characters.ines.wounds: 2 }

  # Heart can go below 0, and the last of the water leaves its mark.
  - as: ines
    do:
      {
        type: move.declare,
        flow: three,
        character: ines,
        move: cross-the-flats,
        attribute: grit,
        declaration: { pace: forced },
      }
  - as: ines
    do: { type: move.roll, flow: three, dice: [4, 10, 3] }
    expect:
      { characters.ines: { resources: { water: 0, heart: -1, leagues: 6 }, conditions: [{ name: Parched }] } }

  # Only the desert rolls. Six leagues beat both its dice, and buy one welcome.
  - as: ines
    do: { type: move.declare, flow: city, character: ines, move: sight-the-city }
  - as: ines
    do: { type: move.roll, flow: city, dice: [5, 1] }
    events: [{ type: move.rolled, data: { total: 6, band: strong } }]
  - as: ines
    do: { type: move.choose, flow: city, options: [well] }
    expect: { characters.ines.resources.water: 4 }

# A small game about a caravan, in which a score is set against each of two challenge dice.
id: salt-road
version: 1
name: The Salt Road

attributes:
  grit: { min: 1, max: 3, default: 1 }
  craft: { min: 1, max: 3, default: 1 }
resources:
  water:
    {
      max: 3 + $sheet.attributes.craft,
      default: max,
      whenEmpty: [{ type: mark, name: Parched, until: cleared }],
    }
  heart: { min: -3, max: 6, default: 2 }
  leagues: { max: 10 }
startingSheets:
  - { id: drover, name: Drover, sheet: { attributes: { grit: 3 }, armor: 1 } }
  - { id: dowser, name: Dowser, sheet: { attributes: { craft: 3 } } }

dice: d6
namedDice: { desert: 2d10 }
bands:
  - { id: strong, name: both beaten, when: $roll.total > max($dice.desert) }
  - { id: weak, name: one beaten, when: $roll.total > min($dice.desert) }
  - { id: miss, name: neither beaten, range: any }

moves:
  - id: cross-the-flats
    name: Cross the Flats
    trigger: You put a day's salt behind you.
    attributes: [grit, craft]
    declaration:
      pace: { type: choice, of: [steady, forced], default: steady }
    cost: [{ type: lose, resource: water, amount: 'if($declaration.pace == forced, 2, 1)' }]
    modifiers: [{ reason: Low spirits, value: 'min(0, $sheet.resources.heart)' }]
    outcomes:
      strong:
        text: The ground is firm, and the way is plain.
        effects: [{ type: gain, resource: leagues, amount: 'if($declaration.pace == forced, 4, 2)' }]
      weak:
        text: You get on, but it wears you.
        effects:
          - { type: gain, resource: leagues, amount: 'if($declaration.pace == forced, 2, 1)' }
          - { type: lose, resource: heart }
      miss:
        text: You end the day at your own tracks.
        effects: [{ type: lose, resource: heart, amount: 2 }]
        asks: [{ type: hard-move }]
    always: [{ type: mark-scene, name: The weather turns, when: alike($dice.desert) == 2 }]

  - id: stand-against-raiders
    name: Stand Against Raiders
    trigger: Riders come out of the glare, and you do not run.
    attributes: [grit]
    outcomes:
      strong: { text: They think better of it., effects: [{ type: gain, resource: heart, amount: 2 }] }
      weak:
        text: You drive them off, and your gear takes the worst.
        effects: [{ type: adjust, number: armor, by: -1 }]
      miss:
        text: They ride you down.
        effects: [{ type: damage, amount: d6 + 1 }]

  - id: sight-the-city
    name: Sight the City
    trigger: You climb the last ridge. The leagues behind you are your score.
    dice: $sheet.resources.leagues
    outcomes:
      strong:
        text: The gates are open.
        asks:
          - type: choose
            id: welcome
            title: Choose one for every 4 leagues
            count: $roll.total / 4
            options:
              - {
                  id: well,
                  title: The wells,
                  effects: [{ type: adjust, number: resources.water, set: $sheet.maxResources.water }],
                }
              - { id: bed, title: A bed, effects: [{ type: heal }] }
              - { id: song, title: A song about you, effects: [{ type: gain, resource: heart, amount: 3 }] }
      weak:
        {
          text: 'It is there, and they want a toll.',
          asks: [{ type: answer, id: toll, title: Name the toll }],
        }
      miss:
        text: It was a mirage.
        effects: [{ type: lose, resource: leagues, amount: min($dice.desert) }]

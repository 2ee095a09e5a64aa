# A small game about thieves, played with a pool of dice of which the best one counts.
id: rooftops
version: 1
name: Rooftops

attributes:
  climb: { min: 0, max: 4 }
  sneak: { min: 0, max: 4 }
  talk: { min: 0, max: 4 }
resources:
  strain:
    max: 6
    whenFull:
      - { type: mark, name: Rattled, until: cleared }
      - { type: adjust, number: resources.strain, set: 0 }
  coin: {}
startingSheets:
  - { id: cat, name: Cat, text: Goes up the wall., sheet: { attributes: { climb: 2, sneak: 1 } } }
  - { id: magpie, name: Magpie, text: Goes in by the door., sheet: { attributes: { sneak: 1, talk: 2 } } }

# The attribute, help and Forward each add a die.
dice: ($modifier)d6 keep best 1
ifNone: 2d6 keep worst 1
advantage: 1
bands:
  - {
      id: flawless,
      name: flawless,
      tone: good,
      when: $modifier > 0 and count($roll.dice == 6) >= 2,
      fallback: clean,
    }
  - { id: clean, name: clean, tone: good, range: 6+ }
  - { id: messy, name: messy, range: 4-5 }
  - { id: blown, name: blown, range: 3- }

moves:
  - id: take-a-risk
    name: Take a Risk
    trigger: You try something that could bring the watch, or the ground, up to meet you.
    attributes: [climb, sneak, talk]
    declaration:
      push: { type: flag, title: Push yourself, about: Take 2 strain for one more die. }
      height: { type: choice, title: How far down is it?, of: [low, high], default: low }
    cost: [{ type: gain, resource: strain, amount: 2, when: $declaration.push }]
    modifiers: [{ reason: Pushing, value: $declaration.push }]
    helpers: [{ role: lookout, title: Lookout, text: You add a die., value: 1 }]
    outcomes:
      flawless: { text: Nobody will ever know., effects: [{ type: forward }] }
      clean: { text: You do it. }
      messy: { text: 'You do it, and it tells on you.', effects: [{ type: gain, resource: strain }] }
      blown:
        text: It goes wrong.
        effects: [{ type: wound, amount: d4, when: $declaration.height == high }]
        asks: [{ type: hard-move }]

  - id: lift-a-purse
    name: Lift a Purse
    trigger: You brush past someone who has more than they need.
    attributes: [sneak]
    requires: [{ that: $target, otherwise: Name whose purse it is as the target. }]
    modifiers:
      [{ reason: They are wary, value: -1, when: $target.attributes.sneak > $sheet.attributes.sneak }]
    outcomes:
      clean:
        text: The purse is yours.
        effects: &lifted
          - { type: gain, resource: coin, amount: 'min($roll.total, $target.resources.coin)' }
          - { type: lose, to: $target, resource: coin, amount: $roll.total }
      messy:
        { text: 'You have it, and they have seen your face.', effects: *lifted, asks: [{ type: hard-move }] }
      blown: { text: A hand closes on your wrist., asks: [{ type: hard-move }] }

  - id: shrug-it-off
    name: Shrug It Off
    trigger: You refuse what has just happened to you.
    attributes: [climb, sneak, talk]
    bands: [{ id: done, name: shrugged off, range: any }]
    outcomes:
      done:
        text: It is not as bad as it looked.
        effects:
          - { type: heal, amount: 1 }
          - { type: gain, resource: strain, amount: 6 - $roll.total }

  - id: split-the-take
    name: Split the Take
    trigger: You share out your coin, and keep what will not divide.
    dice: none
    declaration:
      crew: { type: character, title: Who gets a share, many: { min: 1 } }
    requires: [{ that: $declaration.crew != $actor, otherwise: Your own share goes without saying. }]
    outcome:
      text: 'You count it out for {$declaration.crew.name}.'
      effects:
        - {
            type: gain,
            to: $declaration.crew,
            resource: coin,
            amount: $sheet.resources.coin / ($declaration.crew + 1),
          }
        - {
            type: lose,
            resource: coin,
            amount: $sheet.resources.coin / ($declaration.crew + 1) * $declaration.crew,
          }

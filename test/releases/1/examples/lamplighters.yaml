# A small game about keeping a city's lamps lit. It uses every part of the pack format.
id: lamplighters
version: 1
name: Lamplighters

attributes: [nerve, wit, warmth]
resources:
  oil:
    whenEmpty:
      - { type: ongoing, name: In the dark, value: -1, until: cleared }
      - { type: start-move, move: face-the-dark }
  insight: { until: scene }

dice: d6+d8
advantage: 2d8
disadvantage: 2d6
cap: { min: -3, max: 3 }
bands:
  - { id: blaze, name: a blaze, range: 12+, fallback: steady }
  - { id: steady, name: a steady flame, range: 10-11 }
  - { id: flicker, name: a flicker, range: 7-9 }
  - { id: out, name: darkness, range: 6- }

moves:
  - id: light-a-lamp
    name: Light a Lamp
    trigger: You climb to a lamp that something would rather have dark.
    attributes: [nerve]
    declaration:
      oil: { type: number, title: Oil to pour in, max: 3, default: 0 }
    cost: [{ type: spend, resource: oil, amount: $declaration.oil }]
    modifiers: [{ reason: Oil, value: $declaration.oil }]
    helpers:
      - { role: ladder, title: Ladder-holder, text: Your bond with the climber is added., value: $bond }
      - { role: heckler, title: Heckler, text: The climber has disadvantage., disadvantage: true }
    outcomes:
      blaze:
        text: The whole street shines.
        effects: [{ type: ongoing, name: A bright street, value: 1, until: scene }]
      steady:
        text: The lamp takes, and holds.
      flicker:
        text: The lamp takes, but not easily.
        asks:
          - type: choose
            id: price
            title: Choose the price
            options:
              - &burn { id: burn, title: You burn your hand, effects: [{ type: wound }] }
              - &spill { id: spill, title: You spill oil, effects: [{ type: lose, resource: oil }] }
      out:
        text: The flame dies in your hands.
        asks:
          - type: choose
            id: price
            title: Choose two
            count: 2
            options:
              - *burn
              - *spill
              - id: noticed
                title: Something turns to look
                effects: [{ type: start-move, move: face-the-dark }]

  - id: face-the-dark
    name: Face the Dark
    trigger: There is no light left between you and what waits.
    attributes: [nerve]
    outcomes:
      steady: { text: You stand your ground. }
      flicker:
        text: You stand, shaking.
        effects: [{ type: forward, value: -1, move: light-a-lamp }]
      out:
        text: It finds you.
        asks: [{ type: hard-move }]

  - id: read-the-street
    name: Read the Street
    trigger: You stand still, and take stock of the night.
    attributes: [wit]
    outcomes:
      steady: { text: Hold 3 insight., effects: [{ type: gain, resource: insight, amount: 3 }] }
      flicker: { text: Hold 1 insight., effects: [{ type: gain, resource: insight }] }
      out: { text: The street reads you., asks: [{ type: hard-move }] }

  - id: act-on-insight
    name: Act on Insight
    trigger: You spend what you learned by reading the street.
    dice: none
    cost: [{ type: spend, resource: insight }]
    outcome:
      text: You saw this coming.
      asks:
        - type: choose
          id: use
          title: Choose what you noticed
          options:
            - id: foothold
              title: A good foothold
              effects: [{ type: forward, value: 1, move: light-a-lamp }]
            - id: flask
              title: A forgotten flask
              effects: [{ type: gain, resource: oil }, { type: clear-ongoing, name: In the dark }]

  - id: share-a-flame
    name: Share a Flame
    trigger: You light another's wick from your own, and say something true.
    attributes: [warmth]
    requires: [{ that: $target, otherwise: Name whom you share it with as the target. }]
    modifiers: [{ reason: Bond, value: $bond }]
    outcomes:
      steady:
        text: You are closer for it, and they are steadier.
        effects: [{ type: bond, with: $target }, { type: forward, to: $target }]
      flicker:
        text: They are steadier, and you have said too much.
        effects: [{ type: forward, to: $target }, { type: mark, name: Exposed }]
      out:
        text: It comes out wrong.
        effects: [{ type: bond, with: $target, by: -1 }]

  - id: greet-the-dawn
    name: Greet the Dawn
    trigger: The night is over, and the guild asks how it went.
    dice: 2d6
    bands:
      - { id: paid, name: full pay, range: 9+ }
      - { id: docked, name: docked pay, range: 8- }
    declaration:
      kept:
        type: choice
        title: What you can swear to
        of: [every-lamp-lit, nobody-hurt, nothing-followed-you]
        many: {}
        default: []
    modifiers: [{ reason: The checklist, value: $declaration.kept }]
    outcomes:
      paid: { text: The guild fills your can., effects: [{ type: gain, resource: oil, amount: 3 }] }
      docked: { text: The guild spares you a little., effects: [{ type: gain, resource: oil }] }

alterations:
  - id: old-hand
    name: Old Hand
    text: You light lamps by know-how, and can pay with time.
    alters: light-a-lamp
    for: veteran
    attribute: wit
    outcomes:
      flicker:
        options:
          price:
            - id: take-your-time
              title: It takes half the night
              effects: [{ type: mark-scene, name: Running late }]

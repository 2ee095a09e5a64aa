export const STARTER = `id: house-rules
version: 1
name: House rules
attributes: [nerve]
moves:
  - id: keep-watch
    name: Keep Watch
    # A move rolls 2d6 by default.
    attributes: [nerve]
    outcomes:
      strong:
        text: You see it coming.
      mixed:
        text: You see it, but late.
        asks:
          - type: choose
            id: price
            title: Choose the price
            options:
              - id: hurt
                title: It reaches you first
                effects: [{ type: wound }]
              - id: noise
                title: You give away the camp
      miss:
        text: It is already among you.
        asks: [{ type: hard-move }]
bands:
  - { id: strong, name: a strong hit, range: 10+ }
  - { id: mixed, name: a mixed success, range: 7-9 }
  - { id: miss, name: a miss, range: 6- }
`;

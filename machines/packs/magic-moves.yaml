id: magic-moves
version: 1
name: Magic moves
attributes: [physical, mental, social, calculation, finesse, willpower, memory]

everyMove:
  declaration:
    actingOnAnswers: { type: flag, about: The move follows up on what Perceive and Investigate found out. }

moves:
  - id: shape-the-matrix
    name: Shape the Matrix
    trigger: You draw a matrix in the heat of the moment, to bend the world to it.
    deed: casts {$declaration.intent}
    for: caster
    attributes: [finesse, willpower]
    declaration:
      intent: &intent { type: text, about: What the spell is meant to do., example: Light the way }
      school: &school
        type: choice
        of:
          [projection, alteration, dimensionalism, divination, illusionism, animation, abjuration, soul-magic]
        aliases: { ward: abjuration, negation: abjuration }
      glyphs:
        &glyphs { type: name, from: glyphs, many: { min: 1 }, about: Each after the first costs a tick. }
      scale: &scale
        type: group
        example: { effect: minor, range: near, area: single, duration: brief }
        fields:
          effect: { type: name }
          range: { type: name }
          area: { type: name }
          duration: { type: name }
      tags: &tags { type: name, many: {}, default: [], about: 'Such as Forceful, Messy or Restraining.' }
    recall: { field: pattern, from: patterns }
    requires:
      - that: { type: glyphs-free, glyphs: $declaration.glyphs }
    concerns:
      - { that: { type: glyphs-unlocked, glyphs: $declaration.glyphs }, binding: true }
      - that: { type: school-known, school: $declaration.school }
      - that: &few-tags { type: within-tag-limit, tags: $declaration.tags, anchor: $helpers.anchor }
      - that: { type: no-requirements, spell: $declaration }
    check: { not: $recalled.ruling }
    ruling:
      baseCost: { type: number, default: 1, about: Ticks before any for stacked glyphs. }
      highlyAmbitious: { type: flag, about: Channel Strain costs 2 Wounds. }
      outOfReady: { type: flag, about: It counts as Pushing. }
      beyondSafeTier: { type: flag, about: It counts as Pushing. }
      requirementsMet: { type: flag, about: "Both of the formula's requirements are met." }
      fileUnder: { type: choice, from: patterns, optional: true, about: Count it as this pattern. }
    flags:
      pushing: { any: [{ not: *few-tags }, $ruling.outOfReady, $ruling.beyondSafeTier] }
    cost:
      - { type: pay-for-spell, when: $ruling, spell: $declaration, ruling: $ruling, payer: $payer }
    outcomes:
      strong:
        text: The matrix sets true, and the spell does what it was meant to.
        effects: [&clock { type: mark-spell-clock, to: $actor, spell: $declaration, ruling: $ruling }]
        asks:
          - type: choose
            id: boon
            title: Choose a boon
            options:
              - id: extra-tag
                title: The spell gets one more helpful tag
                fields:
                  tag: { type: name, example: Lingering }
                effects: [{ type: mark-scene, name: '{$declaration.intent}: {$option.tag}' }]
              - id: forward
                title: Take +1 Forward
                effects: [{ type: forward, value: 1 }]
              - id: clean-cast
                title: A clean cast
                fields:
                  avoid:
                    type: choice
                    of: [collateral-harm, immediate-attention]
                    aliases: { collateral: collateral-harm, attention: immediate-attention }
      mixed:
        text: The spell works, but the matrix takes its toll on you or on what is around you.
        shared: true
        effects: [*clock]
        asks:
          - type: offer
            id: consequence
            title: Choose a consequence
            offer: 2
            mayIgnore:
              { type: has-benefit, benefit: ignore-complication, spell: $declaration, ruling: $ruling }
            options:
              - id: channel-strain
                title: Channel Strain
                text: 1 Wound that no armor or ward stops, or 2 for a highly ambitious spell.
                effects:
                  - { type: wound, amount: 1, unless: $ruling.highlyAmbitious }
                  - { type: wound, amount: 2, when: $ruling.highlyAmbitious }
              - id: structural-bleed
                title: Structural Bleed
                text: Magic leaks into the surroundings and makes them dangerous.
                effects: [{ type: mark-scene, name: Structural Bleed }]
              - id: resonant-echo
                title: Resonant Echo
                text: Something hostile notices at once.
                effects: [{ type: mark-scene, name: Resonant Echo }]
              - id: bleeding-signature
                title: Bleeding Signature
                text: The spell leaves a lasting hazard in the likeness of its school and glyphs.
                fields:
                  hazard: { type: name, optional: true, about: Such as a smoke field or warped footing. }
                effects:
                  - type: mark-scene
                    unless: $option.hazard
                    name: Bleeding Signature ({$declaration.school}, {$declaration.glyphs})
                    until: cleared
                  - {
                      type: mark-scene,
                      when: $option.hazard,
                      name: 'Bleeding Signature ({$option.hazard})',
                      until: cleared,
                    }
              - id: geometric-blindness
                title: Geometric Blindness
                text: One glyph of the stack is shut off until the scene ends.
                fields:
                  glyph: { type: choice, from: $declaration.glyphs }
                effects: [{ type: lock-glyph, glyph: $option.glyph }]
              - id: the-monkeys-paw
                title: The Monkey's Paw
                text: The spell takes you at your word, in the worst way that it can.
                effects: [{ type: mark-scene, name: "The Monkey's Paw" }]
              - id: overreach
                title: Overreach
                text: A consequence of the GM's own, for a caster who is Pushing.
                when: $flags.pushing
                open: true
                fields:
                  text: { type: text, title: What happens, example: The matrix tears at its edges }
                effects: [{ type: mark, name: $option.text }]
      miss:
        text: The matrix caves in. The spell fails, turns on you, or lashes back.
        shared: true
        asks: [{ type: hard-move, title: 'Make a Hard Move that fits the school, glyphs and scale' }]
    always:
      - { type: remember-ruling, to: $actor, spell: $declaration, ruling: $ruling }

id: magic-moves
version: 2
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
    aimed: true
    declaration:
      intent: &intent { type: text, about: What the spell is meant to do., example: Light the way }
      school: &school
        type: choice
        of:
          [projection, alteration, dimensionalism, divination, illusionism, animation, abjuration, soul-magic]
        aliases: { ward: abjuration, negation: abjuration }
      glyphs: { type: name, from: glyphs, many: { min: 1 }, about: Each after the first costs a tick. }
      scale: &scale
        type: group
        example: { effect: minor, range: near, area: single, duration: brief }
        fields:
          effect: { type: name }
          range: { type: name }
          area: { type: name }
          duration: { type: name }
      tags: &tags { type: name, many: {}, default: [], about: 'Such as Forceful, Messy or Restraining.' }
    recall: { field: pattern, from: patterns, effects: cast }
    requires:
      - that: { type: glyphs-free, glyphs: $declaration.glyphs }
    concerns:
      - { that: { type: glyphs-usable, glyphs: $declaration.glyphs }, binding: true }
      - that: { type: school-known, school: $declaration.school }
      - that: &few-tags { type: within-tag-limit, tags: $declaration.tags, anchor: $helpers.anchor }
      - that: { type: no-requirements, spell: $declaration }
    check: not $recalled.ruling
    ruling:
      baseCost: { type: number, default: 1, about: Ticks before any for stacked glyphs. }
      highlyAmbitious: { type: flag, about: Channel Strain costs 2 Wounds. }
      outOfReady: { type: flag, about: It counts as Pushing. }
      beyondSafeTier: { type: flag, about: It counts as Pushing. }
      requirementsMet: { type: flag, about: "Both of the formula's requirements are met." }
      fileUnder: &file-under
        type: choice
        from: like-patterns
        optional: true
        about: It can count as a pattern of the same school and glyphs.
    afterCheck: [&remember { type: remember-ruling, to: $actor, spell: $declaration, ruling: $ruling }]
    # Joint Casting
    helpers:
      - { role: lens, title: the Lens, text: The lead rolls with advantage., for: student, advantage: true }
      - role: battery
        title: the Battery
        text: You mark the spell's ticks, and take any overflow, in place of the lead.
        for: student
        requires: [{ that: { type: can-mark-ticks } }]
        pays: true
      - { role: anchor, title: the Anchor, text: Your Memory adds to the lead's limit of tags., for: student }
    flags:
      pushing: { any: [{ not: *few-tags }, $ruling.outOfReady, $ruling.beyondSafeTier] }
    cost:
      - { type: pay-for-spell, when: $ruling, spell: $declaration, ruling: $ruling, payer: $payer }
      - { type: spend-provisional-use, glyphs: $declaration.glyphs }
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
                effects: [{ type: mark, name: 'Spell tag: {$option.tag}' }]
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
                    when: $option.hazard
                    name: Bleeding Signature ({$option.hazard})
                    until: cleared
                  - type: mark-scene
                    unless: $option.hazard or $sheet.hidden or $sheet.veiled
                    name: Bleeding Signature ({$declaration.school}, {$declaration.glyphs})
                    until: cleared
                  # Everyone sees the scene, so it must not spell out what a hidden or veiled caster declared.
                  - type: mark-scene
                    when: ($sheet.hidden or $sheet.veiled) and not $option.hazard
                    name: Bleeding Signature
                    until: cleared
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
    # A first cast has no pattern to keep the ruling until its band is known.
    always: [*remember]

  - id: channel-unstructured-magic
    name: Channel Unstructured Magic
    trigger: You skip the matrix and hurl mana as it comes, on will alone.
    for: caster
    attributes: [willpower]
    aimed: true
    declaration:
      intent: { type: text, optional: true, about: What the blast is meant to do. }
    cost: [{ type: wound }]
    outcomes:
      strong:
        text: The mana obeys, and does just the crude thing that you needed.
      mixed:
        text: The heart of it works, but with nothing to contain it the mana kicks back.
        asks:
          - type: choose
            by: gm
            id: mistranslation
            title: Choose the mistranslation
            options:
              - id: collateral-damage
                title: Heavy damage to what was nearby
                effects: [{ type: mark-scene, name: Intense collateral damage }]
              - id: wound
                title: A second Wound
                effects: [{ type: wound }]
              - id: alerting-enemies
                title: Enemies are put on their guard
                effects: [{ type: mark-scene, name: Enemies alerted }]
              - id: other
                title: A complication of the GM's own
                open: true
                fields:
                  text: { type: text, title: What happens }
                effects: [{ type: mark-scene, name: $option.text }]
      miss:
        text: It all comes back on you, as badly as it could.
        asks: [{ type: hard-move }]

  - id: research-matrix
    name: Research Matrix
    trigger: You give undisturbed hours of study to making a spell's pattern hold.
    deed: researches {$declaration.intent}
    for: student
    attributes: [calculation]
    declaration:
      name:
        { type: name, title: Name of the formula, optional: true, about: By default it goes by its intent. }
      intent: *intent
      school: *school
      glyphs: { type: name, from: glyphs, many: { min: 1 }, about: Its Anchor and its Form. }
      scale: *scale
      tags: *tags
      context:
        {
          type: name,
          optional: true,
          example: Lecture notes,
          about: 'The notes, mentor or the like that you work from.',
        }
    recall: { field: pattern, from: patterns, effects: kept }
    requires:
      - that: { type: downtime }
      - that: $declaration.context
        otherwise: Research needs notes, a mentor or the like. Name them in declaration.context.
      - that: { not: { type: pattern-is, status: mastered, spell: $declaration, ruling: $ruling } }
        otherwise: This spell is Mastered, so there is nothing left to research.
      - that: { type: can-study, segments: 2, rate: $ruling.rate, spell: $declaration, ruling: $ruling }
    concerns:
      - { that: { type: glyphs-unlocked, glyphs: $declaration.glyphs }, binding: true }
      - that: { type: school-known, school: $declaration.school }
    check: true
    ruling:
      rate: { type: number, min: 1, max: 2, default: 1, title: Study Points a segment }
      fileUnder: *file-under
    flags:
      known: { type: pattern-exists, spell: $declaration, ruling: $ruling }
      thesis: { type: pattern-is, status: provisional, spell: $declaration, ruling: $ruling }
    cost: [{ type: spend-time }]
    outcomes:
      strong:
        text: The work holds together.
        effects:
          - {
              type: study,
              when: $flags.known,
              segments: 2,
              rate: $ruling.rate,
              spell: $declaration,
              ruling: $ruling,
            }
        asks:
          - type: answer
            id: requirements
            title: Set the two requirements for casting it safely
            unless: $flags.known
            fields: &requirements
              requirements:
                { type: text, many: { min: 2, max: 2 }, example: [Both hands free, A chalk circle] }
              riskSignature: { type: text, optional: true, about: What tends to go wrong with it. }
          - type: choose
            id: benefit
            title: Choose its standing benefit
            unless: $flags.known
            options:
              - { id: reduce-cost, title: 'It costs a tick less, though never less than 1' }
              - {
                  id: ignore-complication,
                  title: 'On 7-9, you may ignore an offered consequence that does no harm',
                }
        finally:
          - type: write-formula
            unless: $flags.known
            spell: $declaration
            ruling: $ruling
            name: $declaration.name
            requirements: $answers.requirements.requirements
            riskSignature: $answers.requirements.riskSignature
            benefit: $answers.benefit.id
      mixed:
        text: The work stands as a Provisional Thesis. It can be cast, and practice will mend it.
        asks:
          - {
              type: answer,
              id: requirements,
              title: Set its two strict requirements,
              unless: $flags.thesis,
              fields: *requirements,
            }
          - type: choose
            id: flaw
            title: Choose its flaw
            unless: $flags.thesis
            options:
              - { id: loud-signature, title: Loud signature }
              - { id: narrow-target-profile, title: Narrow target profile }
              - { id: instability-timer, title: Instability timer }
              - { id: expensive-setup, title: Expensive setup }
        finally:
          - type: write-formula
            unless: $flags.thesis
            spell: $declaration
            ruling: $ruling
            name: $declaration.name
            requirements: $answers.requirements.requirements
            riskSignature: $answers.requirements.riskSignature
            flaw: $answers.flaw.title
      miss:
        text: The work falls apart, and nothing new comes of it.
        asks:
          [
            {
              type: hard-move,
              title: 'Make an academic Hard Move: lost materials, scrutiny, a rival or a risky test',
            },
          ]

  - id: decode-the-pattern
    name: Decode the Pattern
    trigger: You try to get at a glyph that is new to you, by study, trial or bargain, and it could go either way.
    deed: decodes {$declaration.glyph}
    for: student
    attributes: [calculation]
    declaration:
      glyph: { type: name, from: glyphs-to-decode }
    requires:
      - that: { not: { type: glyphs-unlocked, glyphs: [$declaration.glyph] } }
        otherwise: '{$declaration.glyph} is unlocked already. Name a new glyph.'
    outcomes:
      strong:
        text: The glyph opens up to you.
        asks:
          - type: choose
            id: gain
            title: Choose what you get from it
            options:
              - id: two-segments
                title: Mark 2 segments
                effects: [{ type: mark-glyph-clock, glyph: $declaration.glyph, segments: 2 }]
              - id: provisional-use
                title: Mark 1 segment, and get one clean cast with it
                effects:
                  - &segment { type: mark-glyph-clock, glyph: $declaration.glyph }
                  - { type: grant-provisional-use, glyph: $declaration.glyph }
      mixed:
        text: You get a step closer, at a cost.
        effects: [*segment]
        asks:
          - type: choose
            id: cost
            title: Choose the cost
            options:
              - {
                  id: debt,
                  title: Debt,
                  effects: [{ type: mark, name: 'In debt over {$declaration.glyph}', until: cleared }],
                }
              - { id: strain, title: Strain, effects: [{ type: mark, name: Strained }] }
              - {
                  id: unstable-side-effect,
                  title: Unstable side effect,
                  effects: [{ type: mark, name: Unstable side effect }],
                }
              - {
                  id: unwanted-attention,
                  title: Unwanted attention,
                  effects: [{ type: mark, name: Unwanted attention }],
                }
              - { id: time-loss, title: Time loss, effects: [{ type: mark, name: Lost time }] }
      miss:
        text: You learn something, the hard way.
        effects: [*segment]
        asks: [{ type: hard-move, title: Make a Hard Move from what is risky about this glyph }]

  - id: deflect-magic
    name: Deflect Magic
    trigger: You throw up a ward that you have Mastered, in the path of a hostile spell.
    for: student
    attributes: [finesse]
    defends: true
    declaration:
      pattern:
        { type: choice, from: wards, title: Ward, optional: true, about: By default any that is ready. }
      incoming:
        type: group
        title: The spell
        about: What it would do. With this, a miss applies it.
        optional: true
        fields:
          damage: { type: number, optional: true }
          condition: { type: name, optional: true }
    requires:
      - that: { type: ward-ready, pattern: $declaration.pattern }
      - that: not ($attacked and $declaration.incoming)
        otherwise: The intent that this answers says what the attack does. Leave out declaration.incoming.
    check: $declaration.incoming
    outcomes:
      strong:
        text: The ward holds, and nothing of the spell gets by.
        effects: &negate
          - { type: soften-attack, negates: true }
          - {
              type: land-attack,
              when: $declaration.incoming,
              attack: $declaration.incoming,
              aimedAt: $target,
            }
      mixed:
        text: The ward turns the spell aside, and you feel it.
        effects: *negate
        asks:
          - type: choose
            id: price
            title: Choose the price
            options:
              - {
                  id: tick,
                  title: Mark 1 tick,
                  when: { type: can-mark-ticks },
                  effects: [{ type: mark-ticks }],
                }
              - {
                  id: knocked-back,
                  title: You are flung somewhere bad,
                  effects: [{ type: mark, name: Knocked out of position }],
                }
      miss:
        text: The ward breaks, and the whole spell hits you.
        effects:
          - { type: soften-attack, when: $target, takenBy: $actor }
          - { type: land-attack, when: $declaration.incoming, attack: $declaration.incoming }
        asks: [{ type: hard-move }]

  - id: brew-alchemy
    name: Brew Alchemy
    trigger: You put time and a cache of reagents into an elixir or a concoction.
    deed: brews {$declaration.name}
    for: student
    attributes: [mental]
    declaration:
      name: { type: name, title: Recipe, from: recipes }
      effect: { type: text, optional: true, about: What the brew does. }
    recall: { field: project, from: alchemy-projects, byName: name, effects: kept }
    requires:
      - that: { type: has-recipe, name: $declaration.name }
      - that:
          { type: complexity-stands, craft: alchemy, name: $declaration.name, complexity: $ruling.complexity }
    check: not $recalled
    ruling:
      complexity:
        &complexity {
          type: number,
          min: 1,
          max: 1000,
          example: 2,
          about: '1 is Simple, and more is Advanced.',
        }
    cost:
      - { type: spend-time }
      - { type: spend, resource: alchemicalCaches }
      - type: begin-project
        when: $ruling
        craft: alchemy
        name: $declaration.name
        effect: $declaration.effect
        complexity: $ruling.complexity
    outcomes:
      strong:
        text: The brew comes along cleanly.
        effects: [{ type: progress, craft: alchemy, name: $declaration.name, amount: 2 }]
      mixed:
        text: The brew comes along, with a complication.
        effects: [{ type: progress, craft: alchemy, name: $declaration.name, finish: false }]
        asks:
          - type: choose
            id: complication
            title: Choose the complication
            options:
              - id: extra-reagent-cost
                title: Extra reagent cost
                effects: [{ type: mark, name: 'Owes reagents for {$declaration.name}', until: cleared }]
              - id: unstable-shelf-life
                title: Unstable shelf life
                when: &simple-brew { type: simple-project, craft: alchemy, name: $declaration.name }
                effects: [{ type: flaw, craft: alchemy, name: $declaration.name, flaw: unstable shelf life }]
              - id: unstable-intermediate
                title: Unstable intermediate
                unless: *simple-brew
                effects:
                  [{ type: flaw, craft: alchemy, name: $declaration.name, flaw: unstable intermediate }]
              - { id: toxic-exposure, title: 1 Wound from fumes or overwork, effects: [{ type: wound }] }
        finally: [{ type: progress, craft: alchemy, name: $declaration.name, amount: 0 }]
      miss:
        text: The time and the cache are gone, for nothing.
        effects: [{ type: abandon-project, when: *simple-brew, craft: alchemy, name: $declaration.name }]
        asks: [{ type: hard-move }]

  - id: engrave-artifice
    name: Engrave Artifice
    trigger: You spend safe downtime and an anchor cache on cutting a matrix into an object.
    deed: engraves {$declaration.name}
    for: student
    attributes: [finesse, calculation]
    declaration:
      name: { type: name, title: The object, example: A warding ring }
      effect:
        { type: text, optional: true, example: It glows when magic is near, about: What it is meant to do. }
      formula: { type: choice, from: formulas, optional: true, about: A spell from the Grimoire. }
      glyphs:
        {
          type: name,
          from: glyphs,
          many: { min: 1 },
          optional: true,
          about: 'Without a formula, the glyphs to use.',
        }
    recall: { field: project, from: artifice-projects, byName: name, effects: kept }
    requires:
      - that: { type: downtime }
      - that: $declaration.effect
        unless: $recalled
        otherwise: Say in declaration.effect what the item is meant to do.
      - that: { type: glyphs-unlocked, glyphs: $declaration.glyphs }
        unless: $recalled or $declaration.formula
      - that:
          {
            type: complexity-stands,
            craft: artifice,
            name: $declaration.name,
            complexity: $ruling.complexity,
          }
    check: not $recalled
    ruling:
      complexity: *complexity
      inRecall:
        { type: flag, default: true, title: In active recall, about: It matters only for a Mastered formula. }
    cost:
      - { type: spend-time }
      - { type: spend, resource: anchorCaches }
      - type: begin-inscription
        when: $ruling
        name: $declaration.name
        effect: $declaration.effect
        formula: $declaration.formula
        glyphs: $declaration.glyphs
        complexity: $ruling.complexity
        inRecall: $ruling.inRecall
    outcomes:
      strong:
        text: The lines are cut true.
        effects: [{ type: progress, craft: artifice, name: $declaration.name, amount: 2 }]
      mixed:
        text: The lines take, but with a flaw.
        effects: [{ type: progress, craft: artifice, name: $declaration.name, finish: false }]
        asks:
          - type: choose
            id: flaw
            title: Choose the flaw
            options:
              - id: volatile-signature
                title: Volatile signature
                effects: [{ type: flaw, craft: artifice, name: $declaration.name, flaw: volatile signature }]
              - id: fragile-housing
                title: Fragile housing
                effects: [{ type: flaw, craft: artifice, name: $declaration.name, flaw: fragile housing }]
              - id: minor-collateral-pressure
                title: Minor collateral pressure when it is used
                when: &simple-item { type: simple-project, craft: artifice, name: $declaration.name }
                effects:
                  [{ type: flaw, craft: artifice, name: $declaration.name, flaw: minor collateral pressure }]
              - id: collateral-pressure
                title: Collateral pressure when it is used
                unless: *simple-item
                effects: [{ type: flaw, craft: artifice, name: $declaration.name, flaw: collateral pressure }]
        finally: [{ type: progress, craft: artifice, name: $declaration.name, amount: 0 }]
      miss:
        text: The matrix snaps back at you. The time and the cache are gone.
        effects:
          - { type: wound }
          - { type: abandon-project, when: *simple-item, craft: artifice, name: $declaration.name }
        asks: [{ type: hard-move }]

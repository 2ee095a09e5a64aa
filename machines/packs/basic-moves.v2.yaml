id: basic-moves
version: 2
name: Basic moves
attributes: [physical, mental, social, calculation, finesse, willpower, memory]

everyMove:
  declaration:
    actingOnAnswers: { type: flag, about: The move follows up on what Perceive and Investigate found out. }

moves:
  - id: force-your-way
    name: Force Your Way
    trigger: You get past something, or someone, by main strength.
    for: student
    attributes: [physical]
    outcomes:
      strong:
        text: The way is forced cleanly, or you have the upper hand.
      mixed:
        text: The way is forced, at a price.
        asks:
          - type: choose
            id: price
            title: Choose the price
            options:
              - id: collateral-damage
                title: Something else breaks
                effects: [{ type: mark-scene, name: Collateral damage }]
              - id: wound
                title: You get hurt doing it
                effects: [{ type: wound }]
              - id: exposed
                title: You are left wide open
                effects: [{ type: mark, name: Exposed }]
      miss:
        text: Strength is not enough.
        asks: [{ type: hard-move }]

  - id: strike-in-combat
    name: Strike in Combat
    trigger: You fight an enemy with body or weapon, and no magic.
    for: student
    attributes: [physical]
    outcomes:
      strong:
        text: The blow lands, and you gain something by it.
        asks:
          - type: choose
            id: edge
            title: Choose what you gain
            # Each option deals the blow itself, so that the extra point is there before armor is taken off.
            options:
              - id: evade
                title: They cannot hit back
                effects: [&blow { type: damage, to: $target, from: $actor }]
              - id: bad-spot
                title: They end up badly placed
                effects: [*blow, { type: mark, to: $target, name: In a bad spot }]
              - id: extra-damage
                title: It deals 1 more damage
                effects: [{ type: damage, to: $target, from: $actor, plus: 1 }]
          - type: choose
            by: gm
            id: reprisal
            title: Say whether the enemy answers
            unless: $picked.evade
            options:
              - { id: no-reprisal, title: No answer comes }
              - &hits-back
                id: hits-back
                title: The enemy hits back, if they can
                fields:
                  damage: { type: number, optional: true, about: "By default the target's damage, or 1." }
                # Against a fallen foe these stay on offer and do nothing, so that no program's answer is refused.
                effects:
                  - {
                      type: damage,
                      amount: $option.damage,
                      from: $target,
                      unless:
                        &fallen { any: [{ type: down, of: $target }, { type: left-the-fight, of: $target }] },
                    }
              - &condition
                id: condition
                title: The enemy inflicts a condition, if they can
                fields:
                  name: { type: name, title: Condition, example: Winded }
                effects: [{ type: mark, name: $option.name, unless: *fallen }]
      mixed:
        text: The blow lands, and the enemy answers it if they are still standing.
        effects: [*blow]
        asks:
          - type: choose
            by: gm
            id: reprisal
            title: Choose the enemy's answer
            options:
              - { id: no-reprisal, title: 'The enemy is down or gone, and no answer comes', when: *fallen }
              - *hits-back
              - *condition
      miss:
        text: The blow goes wide.
        asks: [{ type: hard-move }]

  - id: defend
    name: Defend
    trigger: You step into harm's way to blunt an attack on yourself, or on the ally who is the move's target.
    for: student
    attributes: [physical, mental]
    defends: true
    declaration:
      incoming:
        type: group
        title: The attack
        about: What it would do. With this, what is left of it is applied when the move ends.
        optional: true
        fields:
          damage: { type: number, optional: true }
          condition: { type: name, optional: true }
    requires:
      - that: not ($attacked and $declaration.incoming)
        otherwise: The intent that this answers says what the attack does. Leave out declaration.incoming.
    check: $declaration.incoming
    outcomes:
      strong:
        text: You take the worst out of the attack.
        asks:
          - type: choose
            id: defence
            title: Choose what you stop
            options:
              - id: halve-damage
                title: Half the damage
                effects: [{ type: soften-attack, damage: half }]
              - id: avoid-condition
                title: A condition, altogether
                effects: [{ type: soften-attack, avoidsCondition: true }]
      mixed:
        text: You blunt the attack, at a price.
        asks:
          - type: choose
            id: price
            title: Choose the price
            options:
              - id: take-the-brunt
                title: It hits you, and not your ally
                when: $target
                effects: [{ type: soften-attack, takenBy: $actor }]
              - id: lose-footing
                title: You are thrown off your footing
                effects: [{ type: mark, name: Off balance }]
              - id: drop-item
                title: Something falls from your hands
                effects: [{ type: mark, name: Dropped an item }]
          - type: answer
            id: through
            title: Say what gets through
            fields:
              damage: { type: number, optional: true, about: 'By default half, rounded up.' }
              avoidsCondition: { type: flag, title: The condition is avoided }
        finally:
          - type: soften-attack
            damage: half
            avoidsCondition: $answers.through.avoidsCondition
          - type: soften-attack
            when: { type: given, value: $answers.through.damage }
            damage: $answers.through.damage
          # With no attack declared, the GM's number is all that there is to go by.
          - type: land-attack
            when: $answers.through.damage
            unless: $declaration.incoming or $attacked
            attack: { damage: $answers.through.damage }
            aimedAt: $target
      miss:
        text: The attack comes through whole.
        asks: [{ type: hard-move }]
    finally:
      - { type: land-attack, when: $declaration.incoming, attack: $declaration.incoming, aimedAt: $target }

  - id: perceive-and-investigate
    name: Perceive and Investigate
    trigger: You take a long, careful look at someone, somewhere, or what is going on.
    for: student
    attributes: [mental]
    outcomes:
      strong:
        text: You see it clearly. Two questions are yours, and acting on the answers earns +1 Forward.
        effects: [{ type: forward, value: 1, only: actingOnAnswers }]
        asks:
          - type: choose
            id: questions
            title: Ask two questions
            count: 2
            options: &questions
              - { id: not-as-it-appears, title: 'Which part of this is a false front?' }
              - { id: recent-events, title: 'What went on in this place not long ago?' }
              - {
                  id: danger-or-opportunity,
                  title: 'Where does the biggest threat, or the best opening, lie?',
                }
              - { id: who-is-in-control, title: 'Who really holds the reins?' }
          - { type: answer, id: answers, title: Answer both questions }
      mixed:
        text: You notice enough for one question.
        asks:
          - { type: choose, id: questions, title: Ask one question, options: *questions }
          - { type: answer, id: answers, title: Answer the question }
      miss:
        text: The search goes wrong.
        asks:
          - type: choose
            by: gm
            id: mishap
            title: Choose how it goes wrong
            options:
              - id: wrong-deduction
                title: You reach a false conclusion
                fields: &told
                  text: { type: text, title: What happens, optional: true }
                effects: [{ type: mark, name: Misled }]
              - id: unwanted-attention
                title: Somebody notices you prying
                fields: *told
                effects: [{ type: mark, name: Unwanted attention }]

  - id: manipulate-and-provoke
    name: Manipulate and Provoke
    trigger: You have a hold on one of the GM's characters, and press it with charm, coin or menace.
    for: student
    attributes: [social]
    outcomes:
      strong:
        text: They go along with it, so long as you keep your side of the deal.
      mixed:
        text: They will go along with it, once they have a firm guarantee or you give up something that matters.
        asks: [{ type: answer, id: terms, title: Say what they want first }]
      miss:
        text: It backfires.
        asks:
          - type: choose
            by: gm
            id: backfire
            title: Choose how it backfires
            options:
              - id: offended
                title: They take offence
                fields: *told
                effects: [{ type: mark, name: Gave offence }]
              - id: reported
                title: They turn you in
                fields: *told
                effects: [{ type: mark, name: Reported }]
              - id: impossible-demand
                title: They ask for what you cannot give
                fields: *told
                effects: [{ type: mark, name: Facing an impossible demand }]

  - id: recall-knowledge
    name: Recall Knowledge
    trigger: You search your schooling for what it says about the past, the sciences or a creature.
    for: student
    attributes: [mental]
    outcomes:
      strong:
        text: You remember something worth knowing that you can use right now.
        asks: [{ type: answer, id: lore, title: Tell them something useful }]
      mixed:
        text: You remember something worth knowing, but with a piece missing or a snag.
        asks: [{ type: answer, id: lore, title: 'Tell them something, with a gap or a catch' }]
      miss:
        text: Nothing comes to mind.
        asks: [{ type: hard-move }]

  - id: craft-an-item
    name: Craft an Item
    trigger: You put time and plain materials into making or mending something that is not magical.
    deed: works on {$declaration.name}
    for: student
    attributes: [mental]
    declaration:
      name: { type: name, title: What you are making, example: A rope ladder }
    recall: { field: project, from: mundane-projects, byName: name, effects: kept }
    requires:
      - that: { type: has, resource: materials }
      - that: { type: complexity-stands, name: $declaration.name, complexity: $ruling.complexity }
    check: not $recalled
    ruling:
      complexity:
        { type: number, min: 1, max: 1000, example: 2, about: The Progress that it takes to finish. }
    cost:
      - { type: spend-time }
      - { type: begin-project, when: $ruling, name: $declaration.name, complexity: $ruling.complexity }
    outcomes:
      strong:
        text: The work goes quickly.
        effects:
          - { type: lose, resource: materials }
          - { type: progress, name: $declaration.name, amount: 2 }
      mixed:
        text: The work goes slowly, and something comes up.
        effects:
          - { type: lose, resource: materials }
          - { type: progress, name: $declaration.name, finish: false }
        asks:
          - type: offer
            id: complication
            title: Take a complication
            offer: 1
            orMore: true
            options:
              - id: extra-materials
                title: It eats more materials
                when: { type: has, resource: materials }
                effects: [{ type: lose, resource: materials }]
              - id: fragile
                title: It comes out fragile
                effects: [{ type: flaw, name: $declaration.name, flaw: fragile }]
              - id: unwanted-attention
                title: The wrong people take an interest
                effects: [{ type: mark, name: Unwanted attention }]
              - id: other
                title: A complication of the GM's own
                open: true
                fields:
                  text: { type: text, title: What happens }
                effects: [{ type: mark, name: $option.text }]
        # It is finished last, so that a flaw is on it by then.
        finally: [{ type: progress, name: $declaration.name, amount: 0 }]
      miss:
        text: The time is gone, with nothing to show for it. The GM says whether the materials are too.
        effects:
          - {
              type: abandon-project,
              when: { type: simple-project, name: $declaration.name },
              name: $declaration.name,
            }
        asks: [{ type: hard-move }]

  - id: resist-erosion
    name: Resist Erosion
    trigger: Horror bears down on your mind, and you hold on by remembering who you are or by sheer refusal.
    attributes: [memory, willpower]
    act: false
    outcomes:
      strong:
        text: Your mind holds, and it leaves no trace.
      mixed:
        text: It leaves you shaken.
        asks:
          - type: offer
            id: toll
            title: Choose the toll
            offer: 2
            options:
              - id: sanity
                title: Lose 1 Sanity for good
                effects: [{ type: lose-sanity }]
              - id: condition
                title: Bear a condition until the quest is over
                fields:
                  name: { type: name, title: Condition, example: Tremors }
                effects: [{ type: mark, name: $option.name, until: quest }]
      miss:
        text: It gets inside, and takes 1 Sanity for good.
        effects: [{ type: lose-sanity }]
        asks: [{ type: hard-move, title: Make a Hard Move about their state of mind }]

title: A guard, an alarm and a breaking bridge
campaign: { name: The bridge, dice: table }
steps:
  - do: { type: character.add, id: kael, name: Kael, attributes: { physical: 3 }, proficiency: 2 }
  - do: { type: character.add, id: mira, name: Mira, attributes: { mental: 2 } }
  - do: { type: character.add, id: guard, name: The guard, side: opposition, attributes: { physical: 1 } }
  - do: { type: combat.start, flow: fight, combatants: [kael, mira, guard] }
    expect: { flows.fight: { step: council, round: 1 } }

  - as: kael
    do: { type: combat.declare, flow: fight, intent: pin, character: kael, text: Stop the guard's hand }
  - as: kael
    do: { type: combat.declare, flow: fight, intent: more, character: kael, text: And take his keys }
    refused: against-rules
  - as: mira
    do:
      {
        type: combat.declare,
        flow: fight,
        intent: route,
        character: mira,
        text: Open a way out for the scout,
      }
  - do: { type: combat.declare, flow: fight, intent: alarm, character: guard, text: Ring the bell }
  - do: { type: combat.advance, flow: fight }
    expect: { flows.fight.step: readTheScene }

  - do: { type: combat.assess, flow: fight, intent: pin, complexity: 1 }
  - do: { type: combat.assess, flow: fight, intent: alarm, complexity: 0 }
  - do:
      {
        type: combat.assess,
        flow: fight,
        intent: route,
        complexity: 3,
        strain: 2,
        stakes: It holds one at a time,
      }
    expect:
      { flows.fight.intents: { pin: { track: fast }, alarm: { track: fast }, route: { track: measured } } }
  - as: kael
    do: { type: combat.commit, flow: fight, intent: pin }
  - do: { type: combat.advance, flow: fight } # Mira has not agreed yet
    refused: true
  - as: mira
    do: { type: combat.commit, flow: fight, intent: route }
  - do: { type: combat.advance, flow: fight }
    expect: { flows.fight: { step: resolve, track: fast } }

  - do: { type: combat.resolve, flow: fight, intent: route, outcome: done }
    refused: true
  - do:
      type: combat.clash
      flow: fight
      sides:
        - { intent: pin, attribute: physical, trained: true, dice: [11] }
        - { intent: alarm, attribute: physical, dice: [14] }
    events: [{ type: combat.clashed, data: { totals: { pin: 16, alarm: 15 }, order: [pin, alarm] } }]
  - do: { type: combat.resolve, flow: fight, intent: alarm, outcome: done }
    refused: true
  - do: { type: combat.resolve, flow: fight, intent: pin, outcome: done }
  - do: { type: combat.resolve, flow: fight, intent: alarm, outcome: failed, text: His arm is pinned. }
  - do: { type: combat.advance, flow: fight }
    expect: { flows.fight: { step: resolve, track: measured } }

  - do: { type: combat.begin, flow: fight, intent: route }
  - as: mira
    do:
      type: combat.react
      flow: fight
      intent: catch
      character: mira
      trigger: The scout falls
      text: Grab her wrist
      complexity: 1
      scope: touch
  - do: { type: combat.allow, flow: fight, intent: catch }
    expect: { flows.fight.combatants: { mira: { reactionSlots: 0 }, kael: { reactionSlots: 1 } } }
  - do: { type: combat.resolve, flow: fight, intent: route, outcome: done } # paused by the reaction
    refused: true
  - do: { type: combat.resolve, flow: fight, intent: catch, outcome: done }
  - do: { type: combat.resolve, flow: fight, intent: route, outcome: done }
  - do: { type: combat.advance, flow: fight } # nothing is Heavy
    expect: { flows.fight.step: carryForward }
  - do: { type: combat.advance, flow: fight }
    expect: { flows.fight: { step: council, round: 2, combatants: { mira: { reactionSlots: 1 } } } }
  - do: { type: combat.end, flow: fight }
    expect: { flows.fight: null }

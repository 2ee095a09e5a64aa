title: Every fight that release 1 left open is finished
steps:
  # In mid-reaction. Mira's Deflect is open, and on 7-9 nothing gets through but she pays a price.
  - do: { type: combat.resolve, flow: ambush, intent: spears }
    refused: not-now
  - as: mira
    do: { type: move.roll, flow: deflect, dice: [3, 3] }
    events: [{ type: move.rolled, data: { total: 8, band: mixed } }]
  - as: mira
    do: { type: move.choose, flow: deflect, options: [tick] }
    expect: { characters.mira: { wounds: 0, manaTrack: { ticks: 1 } } }
  # Three blows of 4, two of them at Kael. His stored Defend halves one, and armor stops 1 of each: 1 + 3.
  - do: { type: combat.resolve, flow: ambush, intent: spears }
    expect: { characters: { kael: { wounds: 4 }, mira: { wounds: 4 } } }
  # The hidden archer's 3 meets only armor.
  - do: { type: combat.resolve, flow: ambush, intent: arrow }
    expect: { characters: { kael: { wounds: 6 }, archer: { hidden: true } } }
  # The deflected spell leaves no harm, no condition and nothing ongoing.
  - do: { type: combat.resolve, flow: ambush, intent: hex, advance: true }
  - do: { type: combat.resolve, flow: ambush, intent: cut, advance: true }
    expect: { flows.ambush.step: carryForward, characters.raider-1: { wounds: 2, down: true } }
  - do: { type: combat.advance, flow: ambush }
    expect:
      flows.ambush: { round: 2, combatants: { kael: { reactionSlots: 1 } } }
      characters.mira: { wounds: 4, conditions: [] }
  - do: { type: combat.end, flow: ambush }

  # At the Council. Nia has spent her Main Intent, Oren has not, and the bandit's is secret.
  - as: nia
    do: { type: combat.declare, flow: council, character: nia, text: Stab him again }
    refused: true
  - as: oren
    do: { type: combat.pass, flow: council, character: oren }
  - do: { type: combat.advance, flow: council }
  - do: { type: combat.assess, flow: council, intent: stab, complexity: 1, effects: [{ type: damage }] }
  - as: nia
    do: { type: combat.commit, flow: council, intent: stab }
  - do: { type: combat.advance, flow: council }
  - do: { type: combat.resolve, flow: council, intent: stab, advance: true }
  - do: { type: combat.resolve, flow: council, intent: knife, advance: true }
    expect:
      flows.council.step: carryForward
      characters: { bandit: { wounds: 2, down: false }, oren: { wounds: 2 } }
  - do: { type: combat.end, flow: council }

  # At Read the scene. One intent is assessed, one is not, and the troll's is Heavy.
  - do: { type: combat.advance, flow: reading }
    refused: not-now
  - as: pia
    do: { type: combat.commit, flow: reading, intent: topple }
  - do:
      {
        type: combat.assess,
        flow: reading,
        intent: torch,
        complexity: 0,
        effects: [{ type: damage, amount: 2 }],
      }
  - as: quin
    do: { type: combat.commit, flow: reading, intent: torch }
  - do: { type: combat.advance, flow: reading }
  - do: { type: combat.resolve, flow: reading, intent: torch, advance: true }
  # Armor stops 1 of the torch's 2 and 1 of the statue's 4. Pia pays the agreed Wound.
  - do: { type: combat.resolve, flow: reading, intent: topple, advance: true }
    expect: { flows.reading.track: heavy, characters: { troll: { wounds: 4 }, pia: { wounds: 1 } } }
  - do: { type: combat.resolve, flow: reading, intent: club, advance: true }
    expect: { flows.reading.step: carryForward, characters.pia.wounds: 4 }
  - do: { type: combat.end, flow: reading }

  # At Resolve, where a Strike that rolled 11 is resolving an intent: 2 + 1, less 1 for armor.
  - as: rhea
    do: { type: move.choose, flow: strike, options: [extra-damage] }
  - do: { type: move.choose, flow: strike, options: [hits-back] }
    events: [{ type: combat.resolved, data: { intent: lunge, outcome: done, move: { flow: strike } } }]
    expect: { characters: { captain: { wounds: 2 }, rhea: { wounds: 2 } } }
  - do: { type: combat.advance, flow: duel }
  # The stored assessment holds the spell's ruling, and 3 damage.
  - as: sol
    do:
      type: move.declare
      flow: cast
      character: sol
      move: shape-the-matrix
      attribute: finesse
      intent: bind
      declaration:
        intent: Pin him to the gate
        school: projection
        glyphs: [faden]
        scale: { effect: minor, range: near, area: single, duration: brief }
    expect: { flows.cast.step: roll }
  - as: sol
    do: { type: move.roll, flow: cast, dice: [4, 4] }
  - as: sol
    do: { type: move.choose, flow: cast, options: [forward] }
    expect: { characters: { captain: { wounds: 4 }, sol: { manaTrack: { ticks: 1 } } } }
  - do: { type: combat.advance, flow: duel }
    expect: { flows.duel.step: carryForward }
  - do: { type: combat.end, flow: duel }

  # At Carry it forward, with upkeep due. The ring hurts the ghoul, so its channelled howl must be revisited.
  - as: tam
    do: { type: combat.upkeep, flow: embers, ongoing: ring-of-fire }
    expect: { characters: { tam: { wounds: 0, manaTrack: { ticks: 1 } }, ghoul: { wounds: 1 } } }
  - do: { type: combat.advance, flow: embers }
  - as: tam
    do: { type: combat.pass, flow: embers, character: tam }
  - do: { type: combat.advance, flow: embers }
  - do: { type: combat.advance, flow: embers }
  - do: { type: combat.revisit, flow: embers, intent: howl, possible: true }
  - do: { type: combat.resolve, flow: embers, intent: howl, advance: true }
    expect: { flows.embers: { round: 2, step: carryForward }, characters.tam.wounds: 2 }
  - do: { type: combat.end, flow: embers }

  # An Essence spell and a Mana spell are paid for and in the air, and Una's reaction waits for the GM.
  - do: { type: combat.allow, flow: spells, intent: dive }
  - as: una
    do: { type: move.declare, flow: duck, character: una, move: defend, attribute: physical, intent: dive }
  - as: una
    do: { type: move.roll, flow: duck, dice: [4, 5] }
  - as: una
    do: { type: move.choose, flow: duck, options: [halve-damage] }
  # Half of 5 rounds up, and the Bolt is not paid for again.
  - do: { type: combat.resolve, flow: spells, intent: bolt }
    expect: { characters: { una: { wounds: 3 }, seer: { essence: { pool: 1 } } } }
  - do: { type: combat.resolve, flow: spells, intent: drain, advance: true }
    expect: { characters.jarrold.mage.life: 16 }
  # Jarrold's Shock is committed but not yet cast, and carries its own 2 damage.
  - as: jarrold
    do: { type: mana.cast, character: jarrold, spell: Shock, targets: [seer] }
  - do: { type: combat.resolve, flow: spells, intent: shock, advance: true }
    expect: { flows.spells.step: carryForward, characters.seer.wounds: 2 }
  # The spent cards are discarded, and the fresh ones go back.
  - do: { type: combat.advance, flow: spells }
    expect: { places.crypt: { deck: { B: 2, R: 2, G: 2 }, discard: { B: 1, R: 1 } } }
  - do: { type: combat.end, flow: spells }
  - do: { type: essence.end, flow: battle }

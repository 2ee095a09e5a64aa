title: Jarrold holds off the zombies
campaign: { name: The graveyard, dice: table }
steps:
  - do:
      type: character.add
      id: jarrold
      name: Jarrold
      mage:
        skill: 4
        spellBook:
          - { name: Shock, cost: '{R}' }
          - { name: Tinder Wall, cost: '{G}', permanent: true, sacrificeFor: '{R}{R}' }
          - { name: Glyph of Doom, cost: '{B}' }
  - do: { type: mana.setPlace, place: graveyard, deck: { W: 3, U: 1, B: 2, R: 2, G: 2 } }

  - as: jarrold
    do: { type: mana.draw, character: jarrold, place: graveyard, cards: [B, R, W, W] }
  - as: jarrold
    do: { type: mana.keep, character: jarrold, cards: [B] }
  - do: { type: mana.endRound }
    expect:
      characters.jarrold.mage: { life: 19, kept: [B], hand: [] }
      places.graveyard.deck: { W: 3, U: 1, B: 1, R: 2, G: 2 }

  - as: jarrold
    do: { type: mana.draw, character: jarrold, place: graveyard, cards: [R, G, U, W] }
  - as: jarrold
    do: { type: mana.cast, character: jarrold, spell: Shock, pay: [R] }
  - as: jarrold
    do: { type: mana.cast, character: jarrold, spell: Tinder Wall }
    expect: { characters.jarrold.mage.permanents: [{ name: Tinder Wall }] }
  - as: jarrold
    do: { type: mana.cast, character: jarrold, spell: Glyph of Doom }
  - as: jarrold
    do: { type: mana.cast, character: jarrold, spell: Shock }
    refused: against-rules
  - as: jarrold
    do: { type: mana.sacrifice, character: jarrold, permanent: Tinder Wall }
  - as: jarrold
    do: { type: mana.cast, character: jarrold, spell: Shock }
  - as: jarrold
    do: { type: mana.cast, character: jarrold, spell: Shock }
  - do: { type: mana.endRound }
    expect:
      characters.jarrold.mage: { life: 19, kept: [], hand: [], permanents: [] }
      places.graveyard: { deck: { W: 3, U: 1, B: 1, R: 1, G: 1 }, discard: { B: 1, R: 1, G: 1 } }

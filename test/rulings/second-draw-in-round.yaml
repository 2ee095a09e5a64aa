title: One draw a round, Carry it forward included
campaign:
  name: A case
  dice: table
steps:
  - do: { type: character.add, id: jar, name: Jar, mage: { skill: 2 } }
  - do: { type: character.add, id: orc, name: Orc, side: opposition }
  - do: { type: mana.setPlace, place: yard, deck: { R: 9 } }
  - do: { type: combat.start, flow: f, combatants: [jar, orc] }
  - as: jar
    do: { type: mana.draw, character: jar, cards: [R, R] }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.advance, flow: f }
    expect: { flows.f: { step: carryForward, round: 1 } }
  - as: jar
    do: { type: mana.draw, character: jar, cards: [R, R] }
    refused: true

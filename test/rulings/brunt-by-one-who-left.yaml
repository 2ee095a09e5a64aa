title: A blow does not land on a defender who has left
campaign: { name: A case, dice: table }
steps:
  - do: { type: character.add, id: kael, name: Kael, attributes: { physical: 1 } }
  - do: { type: character.add, id: ada, name: Ada }
  - do: { type: character.add, id: ogre, name: Ogre, side: opposition }
  - do: { type: combat.start, flow: f, combatants: [kael, ada, ogre] }
  - do:
      {
        type: combat.declare,
        flow: f,
        intent: club,
        character: ogre,
        text: Club,
        complexity: 1,
        targets: [ada],
        effects: [{ type: damage, amount: 4 }],
      }
  - do: { type: combat.advance, flow: f }
  - do: { type: combat.advance, flow: f }
  - {
      as: kael,
      do: { type: move.declare, flow: m, character: kael, move: defend, attribute: physical, target: ada },
    }
  - { as: kael, do: { type: move.roll, flow: m, dice: [4, 3] } }
  - { as: kael, do: { type: move.choose, flow: m, options: [take-the-brunt] } }
  - do: { type: move.narrate, flow: m, text: He steps in }
  - do: { type: combat.remove, flow: f, character: kael }
  - do: { type: combat.resolve, flow: f, intent: club }
    expect: { characters.kael.wounds: 0, characters.ada.wounds: 4 }

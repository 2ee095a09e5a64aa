title: A combatant who is down cannot Strike
campaign:
  name: A case
  dice: table
steps:
  - do:
      {
        type: character.add,
        id: kael,
        name: Kael,
        attributes: { physical: 2 },
        damage: 2,
        maxWounds: 1,
        wounds: 1,
      }
  - do: { type: character.add, id: orc, name: Orc, side: opposition }
  - do: { type: combat.start, flow: f, combatants: [kael, orc] }
  - as: kael
    do: { type: combat.declare, flow: f, character: kael, text: Cut }
    refused: true
  - as: kael
    do: { type: move.declare, flow: m, character: kael, move: strike-in-combat, target: orc }
    refused: true

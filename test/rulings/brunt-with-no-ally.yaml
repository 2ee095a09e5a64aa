title: With no ally, taking the brunt is no option
campaign:
  name: A case
  dice: table
steps:
  - do: { type: character.add, id: kael, name: Kael, attributes: { physical: 2 }, damage: 2 }
  - as: kael
    do: { type: move.declare, flow: m, character: kael, move: defend, attribute: physical, target: kael }
  - as: kael
    do: { type: move.roll, flow: m, dice: [3, 3] }
  - as: kael
    do: { type: move.choose, flow: m, options: [take-the-brunt] }
    refused: true

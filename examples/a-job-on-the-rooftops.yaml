title: A job on the rooftops
campaign: { dice: table, builtInPacks: false, packs: [./rooftops.yaml] }
steps:
  - do: { type: character.add, id: pim, name: Pim, attributes: { climb: 2, sneak: 1 } }
  - do: { type: character.add, id: lark, name: Lark, attributes: { sneak: 1, talk: 2 } }
  - do: { type: character.add, id: alderman, name: The Alderman, side: opposition, resources: { coin: 5 } }

  # Two dice for Climb and one for pushing. Two sixes are a band of their own.
  - as: pim
    do:
      {
        type: move.declare,
        flow: wall,
        character: pim,
        move: take-a-risk,
        attribute: climb,
        declaration: { push: true },
      }
  - as: pim
    do: { type: move.roll, flow: wall, dice: [6, 2, 6] }
    events: [{ type: move.rolled, data: { total: 6, band: flawless } }]
    expect: { characters.pim.resources.strain: 2 }

  # Lark has no Climb, so rolls two dice and keeps the worse. The fall is rolled with them.
  - as: lark
    do:
      {
        type: move.declare,
        flow: gutter,
        character: lark,
        move: take-a-risk,
        attribute: climb,
        declaration: { height: high },
      }
  - as: lark
    do: { type: move.roll, flow: gutter, dice: [6, 2], amountDice: { d4: [3] } }
    events: [{ type: move.rolled, data: { total: 2, band: blown } }]
    expect: { characters.lark.wounds: 3 }
  - do: { type: move.narrate, flow: gutter, text: The gutter comes away in her hands. }

  # The price is what the best die falls short of 6.
  - as: lark
    do: { type: move.declare, flow: up, character: lark, move: shrug-it-off, attribute: talk }
  - as: lark
    do: { type: move.roll, flow: up, dice: [1, 2] }
    expect: { characters.lark: { wounds: 2, resources: { strain: 4 } } }

  # Sneak and Forward make two dice. A 6 would take 6 coin, but he has only 5.
  - as: pim
    do: { type: move.declare, flow: purse, character: pim, move: lift-a-purse, target: alderman }
  - as: pim
    do: { type: move.roll, flow: purse, dice: [6, 3] }
    expect: { characters.pim.resources.coin: 5, characters.alderman.resources.coin: 0 }

  # Pushing fills Lark's strain, which marks her and empties it.
  - as: lark
    do:
      {
        type: move.declare,
        flow: porter,
        character: lark,
        move: take-a-risk,
        attribute: talk,
        declaration: { push: true },
      }
  - as: lark
    do: { type: move.roll, flow: porter, dice: [6, 1, 3] }
    expect: { characters.lark: { resources: { strain: 0 }, conditions: [{ name: Rattled }] } }

  - as: pim
    do: { type: move.declare, character: pim, move: split-the-take, declaration: { crew: [lark] } }
    expect: { characters.pim.resources.coin: 3, characters.lark.resources.coin: 2 }

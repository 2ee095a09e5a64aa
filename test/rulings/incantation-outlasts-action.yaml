title: An Incantation's penalty ends with the Action
campaign:
  name: A case
  dice: table
steps:
  - do:
      {
        type: character.add,
        id: seer,
        name: Seer,
        essence:
          {
            spellcaster: 3,
            spells:
              [
                {
                  id: hex,
                  name: Hex,
                  type: incantation,
                  cost: 1,
                  effects: [{ type: ongoing, name: Hexed, value: -2 }],
                },
              ],
          },
      }
  - do: { type: character.add, id: orc, name: Orc, side: opposition }
  - do: { type: essence.start, flow: b, warriors: [seer, orc] }
  - do: { type: essence.attune, flow: b, character: seer, dice: [1, 1, 1, 1, 1, 1] }
  - do: { type: essence.advance, flow: b }
  - do: { type: essence.activate, flow: b, character: orc }
  - do: { type: essence.beginAction, flow: b, text: Charge }
  - do: { type: essence.cast, flow: b, character: seer, spell: hex, targets: [orc] }
  - do: { type: essence.endAction, flow: b }
    expect: { characters.orc.ongoing.0: null }

title: A resource that was never set is 0, and not the effect's default
campaign: { name: A case, builtInPacks: false, packs: [./packs/tolls.yaml] }
steps:
  - do: { type: character.add, id: ada, name: Ada, wounds: 5 }
  - do: { type: move.declare, character: ada, move: mend }
    expect: { characters.ada.wounds: 5 }

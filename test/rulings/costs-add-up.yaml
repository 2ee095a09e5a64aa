title: Two costs of one resource are added up at the declaration
campaign: { name: A case, builtInPacks: false, packs: [./packs/tolls.yaml] }
steps:
  - do: { type: character.add, id: ada, name: Ada, resources: { coin: 150 } }
  - do: { type: move.declare, character: ada, move: pay-twice }
    refused: true

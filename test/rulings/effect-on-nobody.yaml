title: An effect that has nobody to land on is reported
campaign: { name: A case, builtInPacks: false, packs: [./packs/tolls.yaml] }
steps:
  - do: { type: character.add, id: ada, name: Ada }
  - do: { type: move.declare, character: ada, move: jab }
    events: [{ type: effect.skipped }]

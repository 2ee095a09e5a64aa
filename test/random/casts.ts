/** The fields of `character.add`. */
export interface Sheet {
  id: string;
  name: string;
  /** Its id and name are then searched for in all that players get, so make them unlike any other word. */
  hidden?: boolean;
  [field: string]: unknown;
}

/** Who sits down to a random game. A game system takes part by having characters here that can play it. */
export interface Cast {
  name: string;
  /** Each gets a player's seat. */
  played: Sheet[];
  /** The GM's own. */
  others: Sheet[];
}

const ward = {
  intent: 'Shield',
  school: 'abjuration',
  glyphs: ['kreis'],
  scale: { effect: 'minor', range: 'self', area: 'single', duration: 'brief' },
  requirements: ['Chalk', 'Silence'],
  benefit: 'ignore-complication',
};

export const casts: Cast[] = [
  {
    name: 'moves',
    played: [
      {
        id: 'ada',
        name: 'Ada',
        glyphs: ['faden', 'stoss', 'kreis'],
        resources: { materials: 6, studyPoints: 9, alchemicalCaches: 6, anchorCaches: 6 },
        recipes: ['Tonic'],
        grimoire: [ward],
        glyphClocks: [{ glyph: 'riss', segments: 3 }],
        inventory: [{ name: 'Rod', craft: 'artifice' }],
        attributes: { mental: 1, calculation: 2, finesse: 1, willpower: 1, memory: 1 },
      },
      {
        id: 'constructor',
        name: '石の番人',
        attributes: { physical: 2 },
        armor: 1,
        sanity: 2,
        resources: { materials: 6 },
      },
    ],
    others: [
      { id: 'porter', name: 'The porter', side: 'opposition' },
      { id: 'quillwraith', name: 'Vesperine Thrum', side: 'opposition', hidden: true, glyphs: ['faden'] },
    ],
  },
];

import type { KindName } from '../../machines/core/flow.js';
import { examplePack, lamplighters } from '../support/lamplighters.js';
import { fightOpenings } from './fight-openings.js';
import { SECRET_CLOCK } from './secrets.js';

/**
 * The fields of `character.add`. While a character is hidden, all that players get is searched for
 * its id and name, so make them unlike any other word.
 */
export interface Sheet {
  id: string;
  name: string;
  hidden?: boolean;
  veiled?: boolean;
  [field: string]: unknown;
}

/** Who sits down to a random game. A game system takes part by having characters here that can play it. */
export interface Cast {
  name: string;
  /** Its campaigns have these in place of the built-in packs. */
  packs?: object[];
  /** The kind of flow whose machines it is to cover. It plays on for as long as any part of them is unreached. */
  covers: KindName;
  /** The types of command that its games are about. Most turns take one of these. */
  plays: RegExp;
  /** Those that undo what has been built up. They are taken seldom, or a game would never get far. */
  undoes: RegExp;
  /** Whether an action's example shows it to be beside the point of these games. Then it too is taken seldom. */
  strays?: (example: Record<string, unknown>) => boolean;
  /** By type of command, fields that matter too much to be left to chance. They often go on top of the example. */
  variants?: Record<string, Record<string, unknown>[]>;
  /** Its games start with these, in turn. They set up what chance would be slow to come by. A function makes its command from the state. */
  openings?: object[][];
  /** Each gets a player's seat. */
  played: Sheet[];
  /** The GM's own. */
  others: Sheet[];
}

export const packsOf = ({ packs }: Cast): object => (packs ? { packs, builtInPacks: false } : {});

const veiled = { id: 'shade', name: 'Ombrafex', alias: 'A shade', veiled: true, side: 'opposition' };

const ward = {
  intent: 'Shield',
  school: 'abjuration',
  glyphs: ['kreis'],
  scale: { effect: 'minor', range: 'self', area: 'single', duration: 'brief' },
  requirements: ['Chalk', 'Silence'],
  benefit: 'ignore-complication',
};

const sorcery = {
  spellcaster: 5,
  commandRange: 8,
  spells: [
    { name: 'Rally', type: 'commandAbility', cost: 1 },
    { name: 'Mire', type: 'incantation', cost: 1, effects: [{ type: 'mark', name: 'Mired' }] },
    { name: 'Bolt', type: 'uniqueAction', cost: 1, effects: [{ type: 'damage' }] },
  ],
};

const magery = {
  skill: 5,
  spellBook: [
    { name: 'Blaze', cost: 'X' },
    { name: 'Shock', cost: '{R}', effects: [{ type: 'lose-life' }] },
    { name: 'Wall', cost: '1', sacrificeFor: 'RR', tapFor: 'G' },
  ],
  permanents: [{ name: 'Stone', tapFor: 'R' }],
};

export const casts: Cast[] = [
  {
    name: 'moves',
    covers: 'move',
    plays: /^(?!(combat|essence|mana)\.)/,
    undoes: /\.(withdraw|cancel|remove)$/,
    openings: [[{ type: 'downtime.start' }], [], [{ type: 'downtime.start' }]],
    variants: {
      'move.narrate': [{ effects: [{ type: 'tick-clock', clock: SECRET_CLOCK.id }] }],
      'note.add': [{ to: ['adalind'] }, { to: ['constructor', 'porter'] }],
    },
    played: [
      {
        id: 'adalind',
        name: 'Adalind',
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
  {
    name: 'fights',
    covers: 'combat',
    plays: /^(combat|attack)\.|^move\.declare$|^character\.(change|remove)$/,
    undoes: /\.(withdraw|pass|remove|end|start|revise|sustain|change)$/,
    strays: ({ type, intent }) => type === 'move.declare' && intent === undefined,
    openings: fightOpenings,
    variants: {
      'character.change': [{ hidden: true }, { hidden: false }, { down: true }],
      'combat.declare': [
        { complexity: 1, secret: true },
        { complexity: 2, secret: true, ongoing: { upkeep: [] } },
        { complexity: 1, targets: ['brannoch', 'isaveth'], effects: [{ type: 'damage', amount: 2 }] },
        { complexity: 4, rounds: 2 },
        { move: 'strike-in-combat', targets: ['gnawer-1'], commit: true },
      ],
      'combat.react': [{ move: 'defend', attribute: 'mental' }],
      'combat.assess': [
        { complexity: 1, effects: [{ type: 'wound', to: 'gnawer-1' }] },
        { complexity: 3, stable: true },
        { complexity: 6 },
      ],
    },
    played: [
      {
        id: 'brannoch',
        name: 'Brannoch',
        attributes: { physical: 2 },
        armor: 1,
        maxWounds: 6,
        combat: { mainIntents: 2, reactionSlots: 3, clashBonus: 1, winsTies: true },
      },
      {
        id: 'isaveth',
        name: 'Isaveth',
        glyphs: ['faden', 'kreis'],
        grimoire: [ward],
        resources: { materials: 6 },
        attributes: { mental: 2, finesse: 1 },
        combat: { reactionSlots: 2, trackShift: -1 },
      },
    ],
    others: [
      { id: 'gnawer', name: 'Gnawer', count: 2, side: 'opposition', maxWounds: 1 },
      { id: 'quillwraith', name: 'Vesperine Thrum', side: 'opposition', hidden: true, maxWounds: 3 },
      { ...veiled, maxWounds: 5, combat: { reactionSlots: 2 } },
    ],
  },
  {
    name: 'battles',
    covers: 'essence',
    openings: [[{ type: 'essence.start', warriors: ['sibylline', 'morwenna', 'quillwraith'] }], []],
    plays: /^essence\.|^character\.(change|remove)$/,
    undoes: /\.(remove|end|start|change|break|grant)$/,
    variants: { 'character.change': [{ hidden: true }, { hidden: false }, { down: true }] },
    played: [
      { id: 'sibylline', name: 'Sibylline', essence: { ...sorcery, character: true } },
      { id: 'morwenna', name: 'Morwenna', side: 'opposition', essence: sorcery, maxWounds: 3 },
    ],
    others: [
      { id: 'quillwraith', name: 'Vesperine Thrum', side: 'opposition', hidden: true, essence: sorcery },
    ],
  },
  {
    name: 'mages',
    covers: 'mana',
    plays: /^mana\.|^character\.remove$|^combat\.(start|advance|end)$/,
    undoes: /\.(remove|start|learn|sense|wane|destroy|transfer)$/,
    played: [
      { id: 'jarroldine', name: 'Jarroldine', mage: magery },
      { id: 'kittiwake', name: 'Kittiwake', mage: { ...magery, life: 4 } },
    ],
    others: [
      { id: 'quillwraith', name: 'Vesperine Thrum', side: 'opposition', hidden: true, mage: magery },
      { ...veiled, mage: magery },
    ],
  },
  {
    name: 'lamplighters',
    packs: [lamplighters],
    covers: 'move',
    plays: /^(?!(combat|essence|mana)\.)/,
    undoes: /\.(withdraw|cancel|remove|change)$/,
    variants: { 'character.change': [{ hidden: true }, { hidden: false }] },
    played: [
      { id: 'wrenna', name: 'Wrenna', attributes: { nerve: 1, wit: 1 }, resources: { oil: 2, insight: 3 } },
      { id: 'oskeld', name: 'Oskeld', roles: ['veteran'], attributes: { wit: 2 }, resources: { oil: 1 } },
    ],
    others: [
      { id: 'quillwraith', name: 'Vesperine Thrum', side: 'opposition', hidden: true, resources: { oil: 1 } },
    ],
  },
  {
    name: 'pools and challenge dice',
    packs: [examplePack('rooftops'), examplePack('salt-road')],
    covers: 'move',
    plays: /^(?!(combat|essence|mana)\.)/,
    undoes: /\.(withdraw|cancel|remove|change)$/,
    played: [
      {
        id: 'pimlico',
        name: 'Pimlico',
        attributes: { climb: 3, sneak: 2, grit: 3 },
        resources: { leagues: 9 },
      },
      { id: 'larkin', name: 'Larkin', attributes: { talk: 2, craft: 2 }, resources: { coin: 7, leagues: 5 } },
    ],
    others: [
      {
        id: 'quillwraith',
        name: 'Vesperine Thrum',
        side: 'opposition',
        hidden: true,
        resources: { coin: 3 },
      },
      { ...veiled, attributes: { sneak: 3 }, resources: { coin: 4 } },
    ],
  },
];

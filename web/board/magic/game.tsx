import './magic.css';
import { inWords } from '../../ui/words';
import type { Game } from '../parts/game';
import { Academy, CasterVitals, Workshop } from './sheet';

export const magic: Game = {
  noun: 'glyph',
  commands: { 'glyph.stabilize': { everyday: true, deed: 'Stabilise' } },
  fields: {
    hints: {
      formula: "The inscribed spell, as the maker's Grimoire names it.",
      scope: 'Beyond a single target, it is ambitious.',
    },
    common: ['character.add.glyphs'],
    // A sheet's patterns include those of its Grimoire, and are changed as one list.
    unasked: ['character.change.grimoire'],
  },
  values: {
    terms: {
      manaTrack: 'Mana Track',
      patterns: 'Spell Clocks',
      segments: 'Spell Clock',
      glyphClocks: 'Glyph Mastery',
      riskSignature: 'Risk Signature',
      recipeEffects: 'Recipes with known effects',
    },
    ids: 'glyphs lockedGlyphs schools school scale benefit craft formula tags manaOverflow'.split(' '),
    gauges: ['glyphClocks'],
    thingText({ glyph, segments, provisionalUses, ticks, size }) {
      if (typeof glyph === 'string')
        return `${inWords(glyph)} at ${Number(segments)}${provisionalUses ? ` (provisional uses: ${Number(provisionalUses)})` : ''}`;
      return typeof ticks === 'number' ? `${ticks}/${Number(size)}` : undefined;
    },
  },
  sheet: {
    Lines: ({ sheet }) => (
      <>
        <Academy sheet={sheet} />
        <Workshop sheet={sheet} />
      </>
    ),
    Vitals: CasterVitals,
    needsRoom: ({ manaTrack, projects = [], inventory = [] }) =>
      manaTrack !== undefined || projects.length + inventory.length > 0,
    things: {
      patterns: ({ patterns }) => patterns,
      projects: ({ projects }) => projects,
      inventory: ({ inventory }) => inventory,
    },
    // The Grimoire follows from a spell's status.
    untold: ['grimoire', 'ruling'],
    changes: {
      manaTrack: ({ path: [key], from, to }, { shiftText }) => ({
        label: key === 'size' ? 'Mana Track size' : 'Mana Track',
        text: shiftText(from, to, 'manaTrack'),
      }),
    },
  },
  topics: { ticks: 'Mana Track', pattern: 'Patterns', glyph: 'Glyphs', project: 'Projects' },
};

import { z } from 'zod';
import type { ListEntry } from '../../../core/condition.js';
import { defineEffect } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { idField } from '../../../core/fields.js';
import type { Game } from '../../../core/game.js';
import { sameJson, sortedValues } from '../../../core/records.js';
import { remembered } from '../../../core/remembered.js';
import type { Sheet } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { counted } from '../../../core/words.js';
import {
  type Cast,
  castFields,
  castRulingFields,
  changePattern,
  CLOCK_SEGMENTS,
  newPattern,
  type Pattern,
  patternOf,
  patternSchema,
  withPatterns,
} from './pattern.js';
import { patternEffectsKept, patternMemory } from './pattern-memory.js';
import { areAlike, spellField, spellOf } from './spell.js';

export const patternNamed = { pattern: idField, name: z.string() };

const patternBegun = defineSheetEvent({
  type: 'pattern.begun',
  data: { pattern: patternSchema },
  change: (sheet, { pattern }) => withPatterns(sheet, [...(sheet.patterns ?? []), pattern]),
  sentence: (who, { pattern }) => `${who} begins a new pattern, "${pattern.name}"`,
});

const patternAdvanced = defineSheetEvent({
  type: 'pattern.advanced',
  data: { ...patternNamed, marked: z.int(), segments: z.int() },
  change: (sheet, { pattern, segments }) => changePattern(sheet, pattern, (old) => ({ ...old, segments })),
  sentence: (who, { name, marked, segments }) =>
    `${who} marks ${counted(marked, 'segment')} on "${name}", whose Spell Clock stands at ${segments}/${CLOCK_SEGMENTS}`,
});

export const patternMastered = defineSheetEvent({
  type: 'pattern.mastered',
  turningPoint: () => true,
  data: { ...patternNamed, erasedFlaw: z.string().optional() },
  change: (sheet, { pattern }) =>
    changePattern(sheet, pattern, ({ flaw, ...old }) => ({
      ...old,
      status: 'mastered',
      segments: CLOCK_SEGMENTS,
    })),
  sentence: (who, { name, erasedFlaw }) =>
    `${who} has Mastered "${name}", and writes it in the Grimoire${erasedFlaw ? ` without its flaw, ${erasedFlaw}` : ''}`,
});

const patternRuled = defineSheetEvent({
  type: 'pattern.ruled',
  telling: () => 'detail',
  data: { ...patternNamed, ruling: z.strictObject(castRulingFields) },
  change: (sheet, { pattern, ruling }) => changePattern(sheet, pattern, (old) => ({ ...old, ruling })),
  sentence: (who, { name, ruling }) => `${who}'s "${name}" is on record at a base cost of ${ruling.baseCost}`,
});

/** The cast's pattern, which is begun if this is its first appearance. */
export function patternFor(table: Table, sheet: Sheet, cast: Cast, name?: string): Pattern {
  const known = patternOf(sheet, cast);
  if (known) return known;
  const pattern = newPattern(sheet.patterns ?? [], cast.spell, name);
  table.record(patternBegun, { character: sheet.id, pattern });
  return pattern;
}

export function segmentsToMark(pattern: Pattern, wanted: number): number {
  return Math.min(wanted, CLOCK_SEGMENTS - pattern.segments);
}

/** A full clock is Mastery, which erases a flaw. */
export function markSegments(table: Table, character: string, pattern: Pattern, wanted: number): void {
  const marked = segmentsToMark(pattern, wanted);
  if (marked === 0) return;
  const named = { character, pattern: pattern.id, name: pattern.name };
  const segments = pattern.segments + marked;
  table.record(patternAdvanced, { ...named, marked, segments });
  if (segments === CLOCK_SEGMENTS) table.record(patternMastered, { ...named, erasedFlaw: pattern.flaw });
}

export function asEntry(pattern: Pattern): ListEntry {
  return {
    id: pattern.id,
    title: pattern.name,
    again: `Cast ${pattern.name}`,
    declaration: spellOf(pattern),
    ruling: pattern.ruling,
  };
}

const entriesOf = remembered((patterns: Pattern[]) => patterns.map(asEntry));

export const spellClock: Game = {
  goals: [
    {
      id: 'spell',
      title: 'Masters a spell',
      effects: ['mark-spell-clock', 'study', 'write-formula'],
      isReachedIn: ({ type }) => type === patternMastered.type,
    },
  ],
  events: [patternBegun, patternAdvanced, patternMastered, patternRuled, patternEffectsKept],
  threads: ({ characters }) =>
    sortedValues(characters).flatMap(({ name: who, patterns = [] }) =>
      patterns
        .filter(({ status }) => status !== 'mastered')
        .map(
          ({ name, segments }) =>
            `${who}'s Spell Clock for "${name}" stands at ${segments}/${CLOCK_SEGMENTS}.`,
        ),
    ),
  effects: [
    defineEffect({
      type: 'mark-spell-clock',
      forPacks: true,
      summary: "Mark segments on the Spell Clock of a spell's pattern.",
      fields: { ...castFields, segments: z.int().min(1).max(CLOCK_SEGMENTS).default(1) },
      apply: (table, sheet, cast) =>
        markSegments(table, sheet.id, patternFor(table, sheet, cast), cast.segments),
    }),
    defineEffect({
      type: 'remember-ruling',
      forPacks: true,
      summary: "Keep the GM's ruling with the spell's pattern, for the next cast by its id.",
      fields: castFields,
      apply(table, sheet, cast) {
        const pattern = patternOf(sheet, cast);
        const { fileUnder, requirementsMet, ...ruling } = cast.ruling;
        if (!pattern || sameJson(pattern.ruling, ruling)) return;
        table.record(patternRuled, { character: sheet.id, pattern: pattern.id, name: pattern.name, ruling });
      },
    }),
  ],
  lists: [
    {
      type: 'patterns',
      summary: "The character's patterns.",
      group: 'Spells',
      entries: ({ patterns }) => (patterns ? entriesOf(patterns) : []),
      memory: patternMemory,
    },
    {
      type: 'like-patterns',
      summary: 'The patterns with the same school and glyphs as the spell that is declared.',
      entries({ patterns = [] }, _reading, declaration) {
        const spell = spellField.safeParse(declaration).data;
        return patterns.filter((pattern) => !spell || areAlike(pattern, spell)).map(asEntry);
      },
    },
  ],
};

import { z } from 'zod';
import { changeResource, refuseShort, stockOf } from '../../../common/resources.js';
import { defineCondition } from '../../../core/condition.js';
import { combined } from '../../../core/cost.js';
import { defineEffect } from '../../../core/effect.js';
import { defineSheetEvent } from '../../../core/event.js';
import { nameField } from '../../../core/fields.js';
import type { Game } from '../../../core/game.js';
import type { Sheet } from '../../../core/sheet.js';
import { listed } from '../../../core/words.js';
import {
  type Cast,
  castFields,
  changePattern,
  CLOCK_SEGMENTS,
  type Pattern,
  patternOf,
  patternSchema,
} from './pattern.js';
import { markSegments, patternFor, patternMastered, patternNamed, segmentsToMark } from './spell-clock.js';

const STUDY_POINTS = 'studyPoints';

const { requirements, flaw, benefit, riskSignature } = patternSchema.shape;
const terms = { requirements, flaw, benefit, riskSignature };

const BENEFITS = {
  'reduce-cost': 'costs a tick less',
  'ignore-complication': 'can shrug off a harmless complication',
};

const formulaWritten = defineSheetEvent({
  type: 'formula.written',
  data: { ...patternNamed, ...terms },
  change: (sheet, { pattern, name, ...written }) =>
    changePattern(sheet, pattern, (old) => ({
      ...old,
      name,
      status: 'provisional',
      requirements: written.requirements,
      flaw: written.flaw,
      benefit: written.benefit,
      riskSignature: written.riskSignature ?? old.riskSignature,
    })),
  sentence(who, written) {
    const needs = listed((written.requirements ?? []).map((requirement) => `"${requirement}"`));
    const clauses = [
      needs && `requires ${needs}`,
      written.benefit && `then ${BENEFITS[written.benefit]}`,
      written.flaw && `has a flaw, ${written.flaw}`,
    ].filter((clause) => typeof clause === 'string' && clause !== '');
    const what = written.flaw ? 'a Provisional Thesis' : 'a formula';
    return `${who} writes ${what}, "${written.name}"${clauses.length > 0 ? `, which ${listed(clauses.map(String))}` : ''}`;
  },
});

/** A pattern exists once it has been cast with success, or written down. */
function existing(sheet: Sheet, cast: Cast): Pattern | undefined {
  const pattern = patternOf(sheet, cast);
  return pattern && (pattern.segments > 0 || pattern.status !== 'developing') ? pattern : undefined;
}

const study = {
  ...castFields,
  segments: z.int().min(1).max(CLOCK_SEGMENTS),
  rate: z.int().min(0).max(100).default(1).describe('Study Points for each segment.'),
};

export const research: Game = {
  resources: [STUDY_POINTS],
  events: [formulaWritten],
  conditions: [
    defineCondition({
      type: 'pattern-exists',
      summary: 'The spell has been cast with success, or is in the Grimoire.',
      fields: castFields,
      unmet: (sheet, cast) =>
        existing(sheet, cast) ? undefined : `${sheet.name} has never cast or written this spell.`,
    }),
    defineCondition({
      type: 'pattern-is',
      summary: "The spell's pattern has this status.",
      fields: { ...castFields, status: patternSchema.shape.status },
      unmet: (sheet, cast) =>
        patternOf(sheet, cast)?.status === cast.status ? undefined : `This spell is not ${cast.status}.`,
    }),
    defineCondition({
      type: 'can-study',
      fallsBack: () => ['rate'],
      summary: 'There are Study Points for as many of these segments as the clock has room for.',
      fields: study,
      unmet(sheet, cast, reading) {
        const pattern = existing(sheet, cast);
        return (
          pattern &&
          refuseShort(reading, sheet, STUDY_POINTS, segmentsToMark(pattern, cast.segments) * cast.rate)
            ?.detail
        );
      },
    }),
  ],
  effects: [
    defineEffect({
      type: 'study',
      forPacks: true,
      fallsBack: () => ['rate'],
      summary: 'Mark segments on a Spell Clock, and pay Study Points for those that fit.',
      cost: ({ segments, rate }, estimate) => ({
        ...combined(
          estimate(segments),
          estimate(rate),
          (a, b) => a * b,
          'The Spell Clock has room for all that is studied.',
        ),
        stock: stockOf(STUDY_POINTS),
      }),
      fields: study,
      apply(table, sheet, cast, reason) {
        const pattern = existing(sheet, cast);
        if (!pattern) return;
        changeResource(
          table,
          sheet,
          STUDY_POINTS,
          -segmentsToMark(pattern, cast.segments) * cast.rate,
          reason,
        );
        markSegments(table, sheet.id, pattern, cast.segments);
      },
    }),
    defineEffect({
      type: 'write-formula',
      forPacks: true,
      summary: 'Put a spell in the Grimoire: a Provisional Thesis if it has a flaw, and otherwise Mastered.',
      fields: { ...castFields, name: nameField.optional(), ...terms },
      apply(table, sheet, { spell, ruling, name: given, ...written }) {
        const pattern = patternFor(table, sheet, { spell, ruling }, given);
        // A formula's flaw and its benefit are each settled once.
        if (pattern.status === 'mastered' || (pattern.status === 'provisional' && written.flaw)) return;
        const named = { character: sheet.id, pattern: pattern.id, name: given ?? pattern.name };
        table.record(formulaWritten, { ...named, ...written });
        if (!written.flaw) table.record(patternMastered, named);
      },
    }),
  ],
};

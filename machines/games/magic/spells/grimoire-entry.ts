import { z } from 'zod';
import { idField, listOf, nameField } from '../../../core/fields.js';
import { invalidAt, type Path } from '../../../core/parse.js';
import { Refusal } from '../../../core/refusal.js';
import { defineSheetPart, type Sheet } from '../../../core/sheet.js';
import { checkHeldEffects } from '../academy/held-effects.js';
import { atTheAcademy } from '../academy/roles.js';
import {
  CLOCK_SEGMENTS,
  formulaSchema,
  newPattern,
  type Pattern,
  patternSchema,
  withPatterns,
} from './pattern.js';
import { findSame, schoolField } from './spell.js';

const entrySchema = patternSchema.extend({
  id: idField.optional(),
  name: nameField.optional(),
  segments: patternSchema.shape.segments.optional(),
  status: patternSchema.shape.status
    .optional()
    .describe('By default it follows from the clock and the flaw.'),
});
type Entry = z.output<typeof entrySchema>;

function statusOf(entry: Entry, inGrimoire: boolean): Pattern['status'] {
  if (entry.segments === CLOCK_SEGMENTS) return 'mastered';
  if (entry.flaw !== undefined) return 'provisional';
  return inGrimoire && entry.segments === undefined ? 'mastered' : inGrimoire ? 'provisional' : 'developing';
}

function readPattern(
  known: readonly Pattern[],
  entry: Entry,
  inGrimoire: boolean,
  path: Path,
): Pattern | Refusal {
  const status = entry.status ?? statusOf(entry, inGrimoire);
  const mastered = status === 'mastered';
  const segments = entry.segments ?? (mastered ? CLOCK_SEGMENTS : Number(status === 'developing'));
  const { id: made, name } = newPattern(known, entry, entry.name);
  const id = entry.id ?? made;
  if (mastered !== (segments === CLOCK_SEGMENTS))
    return invalidAt(
      [...path, 'segments'],
      `is ${CLOCK_SEGMENTS} for a Mastered spell, and less for any other`,
    );
  if (entry.flaw !== undefined && status !== 'provisional')
    return invalidAt([...path, 'flaw'], 'only a Provisional Thesis has one');
  if (entry.benefit && !mastered) return invalidAt([...path, 'benefit'], 'only a Mastered spell has one');
  if (entry.benefit && !entry.requirements?.length)
    return invalidAt([...path, 'benefit'], 'a Mastered spell has one only with its requirements');
  if (known.some((other) => other.id === id)) return invalidAt([...path, 'id'], `"${id}" is used twice`);
  const twin = findSame(known, entry);
  return twin
    ? invalidAt(path, `is the same pattern as "${twin.name}"; enter it once`)
    : { ...entry, id, name, segments, status };
}

/** A GM's own effect can give a benefit to a spell that could not be entered with one. */
const asTheRulesAllow = (pattern: Pattern): Pattern =>
  pattern.status === 'mastered' && pattern.requirements?.length
    ? pattern
    : { ...pattern, benefit: undefined };

/** `patterns` replaces them all; `grimoire` alone replaces just those that are written down. */
function readPatterns(
  sheet: Sheet,
  entered: { patterns?: Entry[]; grimoire?: Entry[] },
): Pattern[] | Refusal {
  const earlier = entered.patterns ? [] : (sheet.patterns ?? []);
  const patterns = earlier.filter(
    (pattern) =>
      !entered.grimoire || (pattern.status === 'developing' && !findSame(entered.grimoire, pattern)),
  );
  for (const field of ['patterns', 'grimoire'] as const) {
    for (const [index, entry] of (entered[field] ?? []).entries()) {
      const pattern = readPattern(patterns, entry, field === 'grimoire', [field, index]);
      if (pattern instanceof Refusal) return pattern;
      patterns.push(pattern);
    }
  }
  return patterns;
}

/** How a caster's schools, clocks and Grimoire come over from paper. */
export const grimoirePart = defineSheetPart({
  entry: {
    schools: listOf(schoolField).optional().describe('With none, there is no limit.'),
    patterns: listOf(entrySchema).optional().describe('Spells with a Spell Clock.'),
    grimoire: listOf(entrySchema)
      .optional()
      .describe('Written formulas: Mastered, unless a flaw or a clock says otherwise.'),
  },
  kept: {
    schools: z.array(z.string()).optional(),
    patterns: z.array(patternSchema).optional(),
    grimoire: z.array(formulaSchema).optional(),
  },
  // The patterns say which of them are written down.
  written: ({ patterns }) => ({ grimoire: undefined, patterns: patterns?.map(asTheRulesAllow) }),
  enter(sheet, entry, context) {
    if (!atTheAcademy(sheet) && !entry.schools && !entry.patterns && !entry.grimoire) return sheet;
    const { patterns: clocks, grimoire } = entry;
    const patterns = checkHeldEffects(context, { patterns: clocks, grimoire }) ?? readPatterns(sheet, entry);
    if (patterns instanceof Refusal) return patterns;
    return withPatterns({ ...sheet, schools: entry.schools ?? sheet.schools ?? [] }, patterns);
  },
});

import { z } from 'zod';
import { conditionText } from '../../../core/condition-text.js';
import { idField, nameField } from '../../../core/fields.js';
import { LIMITS } from '../../../core/limits.js';
import type { Path } from '../../../core/parse.js';
import { capitalised, spelledOut } from '../../../core/words.js';
import { error, type Fault } from './fault.js';

// No two runs of spaces can meet, or a long one would be tried at every split.
const RANGE = /^\s*(?:any|(-?\d{1,6})(?:\s*(?:(\+)|([-–—−])(?:\s*(-?\d{1,6}))?))?)\s*$/;

export const toneSchema = z.enum(['good', 'mixed', 'bad']);
export type Tone = z.output<typeof toneSchema>;

export const bandSchema = z.strictObject({
  id: idField.describe('Its key in the `outcomes` of a move.'),
  name: nameField.optional().describe('As it ends a sentence: `a strong hit`.'),
  range: z
    .union([
      z.int(),
      z.string().regex(RANGE, { error: 'must be a range of totals, such as "10+", "7-9" or "6-"' }),
    ])
    .optional()
    .describe('The totals that it covers: `10+`, `7-9`, `6-`, one number, or `any`.'),
  when: z
    .string()
    .max(LIMITS.expression)
    .optional()
    .describe('A condition on the roll. The first band whose `when` holds goes before those that have none.'),
  tone: toneSchema
    .optional()
    .describe('What it means for whoever rolls. A `bad` one is a miss. By default it is told from the id.'),
  fallback: idField.optional().describe('The band whose outcome serves a move that has none for this one.'),
});
export type Band = z.output<typeof bandSchema>;

export const STANDARD_BANDS: Band[] = [
  { id: 'strong', name: 'a strong hit', range: '10+' },
  { id: 'mixed', name: 'a mixed success', range: '7-9' },
  { id: 'miss', name: 'a miss', range: '6-' },
];

/** The one band of a move that is not rolled. */
export const ONLY_BAND: Band = { id: 'done', range: 'any' };

export function boundsOf({ range = 'any' }: Band): { low: number; high: number } {
  const [, first, plus, dash, second] = RANGE.exec(String(range)) ?? [];
  if (first === undefined) return { low: -Infinity, high: Infinity };
  const number = Number(first);
  if (plus) return { low: number, high: Infinity };
  if (!dash) return { low: number, high: number };
  return second === undefined ? { low: -Infinity, high: number } : { low: number, high: Number(second) };
}

export function covers(band: Band, total: number): boolean {
  const { low, high } = boundsOf(band);
  return total >= low && total <= high;
}

/** What a roll must show to fall in a band, in full. */
export function ruleOf({ range, when }: Band): string {
  return [range === undefined ? [] : String(range), when === undefined ? [] : conditionText(when)]
    .flat()
    .join(', ');
}

const isByTotal = ({ range = 'any', when }: Band): boolean => when === undefined && range !== 'any';

/** The same in a word or two, for an arrow or a column. */
export const labelOf = (band: Band): string => (isByTotal(band) ? String(band.range) : spelledOut(band.id));

export function bandTitle(band: Band): string {
  const name = capitalised(band.name ?? spelledOut(band.id));
  return isByTotal(band) ? `${labelOf(band)}: ${name}` : name;
}

const TONE_WORDS: [Tone, RegExp][] = [
  ['mixed', /\b(mixed|weak|partial|cost|tie)\b/],
  ['bad', /\b(miss|fail|failure|failed|fumble|botch|disaster|bad)\b/],
  ['good', /\b(strong|hit|success|crit|critical|full|triumph|good)\b/],
];

/** What a band means: as the pack says, as its id or name reads, or else as high totals usually do. */
export function toneOf(band: Band, bands: readonly Band[]): Tone {
  const told = [band.id, band.name ?? ''].map(
    (words) => TONE_WORDS.find(([, like]) => like.test(words.toLowerCase()))?.[0],
  );
  const { low, high } = boundsOf(band);
  const isBest =
    bands.length === 1 || high === Infinity || bands.some(({ fallback }) => fallback === band.id);
  const isLeast = bands.length > 1 && low === -Infinity && band.when === undefined;
  return band.tone ?? told.find(Boolean) ?? (isLeast ? 'bad' : isBest ? 'good' : 'mixed');
}

const WORTH: Record<Tone, number> = { bad: -1, mixed: 0, good: 1 };

export const worthOfTone = (band: Band, bands: readonly Band[]): number => WORTH[toneOf(band, bands)];

/**
 * Higher is better for whoever rolls. Within a tone, an earlier condition marks the rarer result: a critical is above
 * a plain hit, and a fumble below a plain miss. Bands with only a range stand level, since their totals order them.
 */
export function rankOf(band: Band, bands: readonly Band[]): number {
  const worth = worthOfTone(band, bands);
  const rarity = band.when === undefined ? 0 : bands.length - bands.indexOf(band);
  return worth * (2 * bands.length + 1) + (worth < 0 ? -rarity : rarity);
}

function totalsText(low: number, high: number): string {
  if (low === -Infinity) return high === Infinity ? 'every total' : `totals of ${high} or less`;
  if (high === Infinity) return `totals of ${low} or more`;
  return low === high ? `a total of ${low}` : `totals of ${low} to ${high}`;
}

/** What keeps these bands from giving each total exactly one. */
export function faultsInRanges(bands: readonly Band[], path: Path): Fault[] {
  const spans = bands
    .flatMap((band, index) =>
      band.when === undefined ? { id: band.id, at: [...path, index, 'range'], ...boundsOf(band) } : [],
    )
    .sort((a, b) => (a.low < b.low ? -1 : 1));
  const faults = spans
    .filter(({ low, high }) => low > high)
    .map(({ id, at, low, high }) =>
      error('bad-value', at, `the range of "${id}" runs backwards`, `Write it as ${high}-${low}.`),
    );
  const [lowest, ...rest] = spans;
  if (!lowest)
    return [
      error(
        'band-gap',
        path,
        'no band is left for a roll that meets no "when"',
        'Add one with "range: any".',
      ),
    ];
  if (faults.length > 0) return faults;

  const gap = (low: number, high: number, at: Path, fix: string): void => {
    faults.push(error('band-gap', at, `no band covers ${totalsText(low, high)}`, fix));
  };
  if (lowest.low > -Infinity) {
    const range = lowest.high === Infinity ? 'any' : `${lowest.high}-`;
    gap(-Infinity, lowest.low - 1, lowest.at, `Write this range as "${range}", or add a band below.`);
  }
  let below = lowest;
  for (const span of rest) {
    const { id, at, low, high } = span;
    const start = `Start "${id}" at ${below.high + 1}`;
    if (low > below.high + 1) gap(below.high + 1, low - 1, at, `${start}, or add a band between.`);
    if (low <= below.high) {
      const message = `"${id}" overlaps "${below.id}" on ${totalsText(low, Math.min(high, below.high))}`;
      const fix = high > below.high ? `${start}, or end "${below.id}" sooner.` : `Narrow "${below.id}".`;
      faults.push(error('band-overlap', at, message, fix));
    }
    if (high > below.high) below = span;
  }
  if (below.high < Infinity) {
    const range = below.low === -Infinity ? 'any' : `${below.low}+`;
    gap(below.high + 1, Infinity, below.at, `Write this range as "${range}", or add a band above.`);
  }
  return faults;
}

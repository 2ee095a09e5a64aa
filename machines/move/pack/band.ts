import { z } from 'zod';
import { idField, nameField } from '../../core/fields.js';

const RANGE = /^\s*(?:any|(-?\d{1,6})\s*(?:(\+)|([-–—−])\s*(-?\d{1,6})?)?)\s*$/;

export const bandSchema = z.strictObject({
  id: idField,
  name: nameField.optional(),
  range: z
    .union([
      z.int(),
      z.string().regex(RANGE, { error: 'must be a range of totals, such as "10+", "7-9" or "6-"' }),
    ])
    .describe('The totals that it covers: `10+`, `7-9`, `6-`, one number, or `any`.'),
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

export function boundsOf({ range }: Band): { low: number; high: number } {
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

/** What keeps these bands from giving each total exactly one. */
export function faultInBands(bands: readonly Band[]): string | undefined {
  let next = -Infinity;
  for (const band of bands.toSorted((a, b) => (boundsOf(a).low < boundsOf(b).low ? -1 : 1))) {
    const { low, high } = boundsOf(band);
    if (low > high) return `the range of "${band.id}" runs backwards; put the lower total first`;
    if (low < next) return `"${band.id}" overlaps the band below it; each total needs exactly one band`;
    if (low > next) return `no band covers a total of ${low - 1}; widen a range or add a band`;
    next = high + 1;
  }
  return next === Infinity ? undefined : `no band covers a total of ${next}; end the top range with "+"`;
}

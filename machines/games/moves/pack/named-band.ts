import { z } from 'zod';
import { spelledOut } from '../../../core/words.js';
import { type Band, labelOf, ruleOf, toneOf, toneSchema } from './band.js';

export const bandFields = {
  id: z.string(),
  name: z.string(),
  range: z.string().describe('The totals that it covers, as the pack writes them, or its condition.'),
  label: z.string().describe('The same in a word or two, for an arrow or a column.'),
  tone: toneSchema.describe('What it means for whoever rolls. Colour a band by this.'),
};
export type NamedBand = z.output<z.ZodObject<typeof bandFields>>;

/** A band as every reply tells of it. */
export function namedBand(band: Band, bands: readonly Band[]): NamedBand {
  const { id, name = spelledOut(id) } = band;
  const rule = ruleOf(band);
  const range = rule === 'any' && bands.length > 1 ? 'otherwise' : rule;
  return { id, name, range, label: labelOf(band), tone: toneOf(band, bands) };
}

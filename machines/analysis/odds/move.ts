import { z } from 'zod';
import { bonusField, idField } from '../../core/fields.js';
import type { Reading } from '../../core/game.js';
import { invalidAt, parse } from '../../core/parse.js';
import { Refusal } from '../../core/refusal.js';
import { spelledOut } from '../../core/words.js';
import type { Band } from '../../move/pack/band.js';
import { chancesByModifier } from './bands.js';
import { costsOf, costsSchema } from './costs.js';
import { fractionSchema, fractionTexts } from './fraction.js';
import { moveWithDice, termFields } from './terms.js';

const MOST_CURVE_POINTS = 101;

export const moveOddsAsked = z.strictObject({
  move: idField,
  ...termFields,
  from: bonusField.default(-3).describe('The first modifier of the curve.'),
  to: bonusField.default(5).describe(`Its last. It has at most ${MOST_CURVE_POINTS} points.`),
});

const bandsSchema = z.record(z.string(), fractionSchema).describe('The chance of each band, by its id.');

export const namedBandSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  range: z.string().describe('The totals that it covers, as the pack writes them.'),
  chance: fractionSchema,
});

export const moveOddsSchema = z.strictObject({
  move: z.string(),
  name: z.string(),
  dice: z.string().describe('Before advantage. `none` for a move with no roll, whose one band is certain.'),
  modifier: z.int(),
  advantage: z.boolean(),
  disadvantage: z.boolean(),
  cap: z.strictObject({ min: z.int().optional(), max: z.int().optional() }).optional(),
  bands: bandsSchema,
  outcomes: z.array(namedBandSchema.extend(costsSchema.shape)).describe("The bands, in the move's order."),
  curve: z.array(z.strictObject({ modifier: z.int(), bands: bandsSchema })),
});
export type MoveOdds = z.output<typeof moveOddsSchema>;

export function namedBand(band: Band, chances: Record<string, string>): z.output<typeof namedBandSchema> {
  const { id, name = spelledOut(id), range } = band;
  return { id, name, range: String(range), chance: chances[id] ?? '0/1' };
}

export function moveOdds(reading: Reading, given: z.input<typeof moveOddsAsked>): MoveOdds | Refusal {
  const asked = parse(moveOddsAsked, given);
  if (asked instanceof Refusal) return asked;
  const { modifier, advantage, disadvantage, from, to } = asked;
  const move = moveWithDice(reading, asked.move, asked.dice);
  if (move instanceof Refusal) return move;
  if (to < from || to - from >= MOST_CURVE_POINTS)
    return invalidAt(['to'], `must be ${from} to ${from + MOST_CURVE_POINTS - 1}, for a curve from ${from}`);
  const chancesAt = chancesByModifier(move, { advantage, disadvantage, settings: reading.state.settings });
  const bands = fractionTexts(chancesAt(modifier));
  return {
    move: move.id,
    name: move.name,
    dice: move.dice,
    modifier,
    advantage,
    disadvantage,
    ...(move.cap && { cap: move.cap }),
    bands,
    outcomes: move.bands.map((band) => ({ ...namedBand(band, bands), ...costsOf(reading, move, band) })),
    curve: Array.from({ length: to - from + 1 }, (_point, index) => ({
      modifier: from + index,
      bands: fractionTexts(chancesAt(from + index)),
    })),
  };
}

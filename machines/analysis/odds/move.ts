import { z } from 'zod';
import { bonusField, idField } from '../../core/fields.js';
import type { Reading } from '../../core/game.js';
import { invalidAt, parse } from '../../core/parse.js';
import { own } from '../../core/records.js';
import { Refusal } from '../../core/refusal.js';
import type { Band } from '../../games/moves/pack/band.js';
import type { Move } from '../../games/moves/pack/compile.js';
import { bandFields, namedBand } from '../../games/moves/pack/named-band.js';
import { assumedFor } from '../../games/moves/rules/assumed.js';
import { capOf } from '../../games/moves/rules/handful.js';
import { bandChances } from './bands.js';
import { costsOf, costsSchema } from './costs.js';
import { fractionSchema, fractionTexts } from './fraction.js';
import { moveAsAsked, termFields } from './terms.js';
import { throwText } from './throw-text.js';

const MOST_CURVE_POINTS = 101;

export const moveOddsAsked = z.strictObject({
  move: idField,
  ...termFields,
  from: bonusField.default(-3).describe('The first modifier of the curve.'),
  to: bonusField.default(5).describe(`Its last. It has at most ${MOST_CURVE_POINTS} points.`),
});

const bandsSchema = z.record(z.string(), fractionSchema).describe('The chance of each band, by its id.');

export const namedBandSchema = z.strictObject({ ...bandFields, chance: fractionSchema });

const rollsField = z
  .string()
  .optional()
  .describe('What is thrown, in words, with advantage or disadvantage and the modifier worked in.');

export const moveOddsSchema = z.strictObject({
  move: z.string(),
  name: z.string(),
  dice: z.string().describe('Before advantage. `none` for a move with no roll, whose one band is certain.'),
  rolls: rollsField,
  modifier: z.int(),
  advantage: z.boolean(),
  disadvantage: z.boolean(),
  cap: z.strictObject({ min: z.int().optional(), max: z.int().optional() }).optional(),
  bands: bandsSchema,
  outcomes: z.array(namedBandSchema.extend(costsSchema.shape)).describe("The bands, in the move's order."),
  curve: z
    .array(z.strictObject({ modifier: z.int(), rolls: rollsField, bands: bandsSchema }))
    .describe('It leaves out a modifier that gives too many dice to count.'),
});
export type MoveOdds = z.output<typeof moveOddsSchema>;

export function bandWithChance(
  { bands }: Move,
  band: Band,
  chances: Record<string, string>,
): z.output<typeof namedBandSchema> {
  return { ...namedBand(band, bands), chance: chances[band.id] ?? '0/1' };
}

export function moveOdds(reading: Reading, given: z.input<typeof moveOddsAsked>): MoveOdds | Refusal {
  const asked = parse(moveOddsAsked, given);
  if (asked instanceof Refusal) return asked;
  const { modifier, advantage, disadvantage, from, to } = asked;
  const found = moveAsAsked(reading, asked);
  if (found instanceof Refusal) return found;
  if (to < from || to - from >= MOST_CURVE_POINTS)
    return invalidAt(['to'], `must be ${from} to ${from + MOST_CURVE_POINTS - 1}, for a curve from ${from}`);
  const { move, values } = found;
  const terms = { advantage, disadvantage, values };
  const chances = bandChances(reading, move, { ...terms, modifier });
  if (chances instanceof Refusal) return chances;
  const bands = fractionTexts(chances);
  const { assumes, given: assumed } = assumedFor(move, reading.rules.scalesOf(reading), values);
  const outcomeOf = (band: Move['bands'][number]): MoveOdds['outcomes'][number] => {
    const costs = costsOf(reading, move, band);
    return { ...bandWithChance(move, band, bands), ...costs, assumes: [...assumes, ...costs.assumes] };
  };
  return {
    move: move.id,
    name: move.name,
    dice: move.dice,
    rolls: throwText(reading, move, { ...terms, modifier }),
    modifier,
    advantage,
    disadvantage,
    ...(move.cap && { cap: capOf(move, (path) => own(assumed, path)) }),
    bands,
    outcomes: move.bands.map(outcomeOf),
    curve: Array.from({ length: to - from + 1 }, (_point, index) => from + index).flatMap((point) => {
      const there = bandChances(reading, move, { ...terms, modifier: point });
      const rolls = throwText(reading, move, { ...terms, modifier: point });
      return there instanceof Refusal ? [] : { modifier: point, rolls, bands: fractionTexts(there) };
    }),
  };
}

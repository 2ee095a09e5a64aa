import { z } from 'zod';
import { D20 } from '../../games/combat/rules/collision.js';
import { bonusField } from '../../core/fields.js';
import type { Reading } from '../../core/game.js';
import { oddsOf } from '../../core/odds.js';
import { parse } from '../../core/parse.js';
import { Refusal } from '../../core/refusal.js';
import { fractionSchema } from './fraction.js';

export const clashOddsAsked = z.strictObject({
  modifier: bonusField
    .default(0)
    .describe('All that you add: the attribute, the Proficiency Bonus, any clash bonus and circumstances.'),
  against: bonusField.default(0).describe('All that the other side adds.'),
  winsTies: z.boolean().default(false).describe('You have purchased the win on ties.'),
  againstWinsTies: z.boolean().default(false).describe('The other side has.'),
});

export const clashOddsSchema = z.strictObject({
  win: fractionSchema,
  tie: fractionSchema.describe('The chance of a tie, which the GM breaks.'),
  lose: fractionSchema,
});
export type ClashOdds = z.output<typeof clashOddsSchema>;

/** A contest of two is rolled in the same way. */
export function clashOdds(_reading: Reading, given: z.input<typeof clashOddsAsked>): ClashOdds | Refusal {
  const asked = parse(clashOddsAsked, given);
  if (asked instanceof Refusal) return asked;
  const onTies = Number(asked.winsTies) - Number(asked.againstWinsTies);
  const odds = oddsOf([...D20, ...D20], clashOddsSchema.keyof().options, ([yours = 0, theirs = 0]) => {
    const lead = yours + asked.modifier - theirs - asked.against || onTies;
    return lead === 0 ? 'tie' : lead > 0 ? 'win' : 'lose';
  });
  return clashOddsSchema.parse(odds);
}

import Fraction from 'fraction.js';
import { z } from 'zod';
import type { Reading } from '../../core/game.js';
import { fractionText, oddsOf } from '../../core/odds.js';
import { parse } from '../../core/parse.js';
import { Refusal } from '../../core/refusal.js';
import { MOST_ESSENCE } from '../../games/essence/caster.js';
import { fractionSchema, total } from './fraction.js';

const SIX_D6 = [6, 6, 6, 6, 6, 6];

export const attunementOddsAsked = z.strictObject({
  spellcaster: z.int().min(1).max(6).describe('The X of Spellcaster X.'),
  pool: z.int().min(0).max(MOST_ESSENCE).default(0).describe('The Essence held before the roll.'),
});

export const attunementOddsSchema = z.strictObject({
  results: z.array(
    z.strictObject({
      successes: z.int(),
      pool: z.int().describe('The Essence held afterwards.'),
      chance: fractionSchema,
      atLeast: fractionSchema.describe('The chance of this many successes or more.'),
    }),
  ),
  expected: fractionSchema.describe('The mean of the pool afterwards.'),
});
export type AttunementOdds = z.output<typeof attunementOddsSchema>;

export function attunementOdds(
  _reading: Reading,
  given: z.input<typeof attunementOddsAsked>,
): AttunementOdds | Refusal {
  const asked = parse(attunementOddsAsked, given);
  if (asked instanceof Refusal) return asked;
  const succeeds = (face: number): boolean => face <= asked.spellcaster && face < 6;
  const odds = oddsOf(SIX_D6, [], (dice) => String(dice.filter(succeeds).length));
  const chances = Object.values(odds).map((chance) => new Fraction(chance));
  const poolAfter = (successes: number): number => Math.min(MOST_ESSENCE, asked.pool + successes);
  return {
    results: chances.map((chance, successes) => ({
      successes,
      pool: poolAfter(successes),
      chance: fractionText(chance),
      atLeast: fractionText(total(chances.slice(successes))),
    })),
    expected: fractionText(total(chances.map((chance, successes) => chance.mul(poolAfter(successes))))),
  };
}

import Fraction from 'fraction.js';
import { z } from 'zod';
import { fractionText } from '../../core/odds.js';

export const fractionSchema = z
  .string()
  .regex(/^-?\d+\/\d+$/)
  .meta({ description: 'A fraction in lowest terms, `0/1` and `1/1` too.', examples: ['5/18'] });

export function fractionTexts(chances: Record<string, Fraction>): Record<string, string> {
  return Object.fromEntries(Object.entries(chances).map(([id, chance]) => [id, fractionText(chance)]));
}

export function total(fractions: readonly Fraction[]): Fraction {
  return fractions.reduce((sum, fraction) => sum.add(fraction), new Fraction(0));
}

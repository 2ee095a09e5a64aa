import { z } from 'zod';

const MOST_DICE = 10;
export const MOST_SIDES = 100;

/** Dice thrown together, and which of them count. */
export interface Pool {
  sides: number[];
  keep?: { count: number; end: 'best' | 'worst' };
}

const TERM = /^(\d{1,3})?d(\d{1,4})$/;
const KEEP = /(?:keep(best|worst)|k([hl]))(\d{1,3})$/;

/** The pool that a formula stands for, or what is wrong with it. */
export function readFormula(formula: string): Pool | string {
  const written = formula.toLowerCase().replace(/\s/g, '');
  const [clause = '', end, letter, count] = KEEP.exec(written) ?? [];
  const terms = written.slice(0, written.length - clause.length).split('+');
  const sides: number[] = [];
  for (const term of terms) {
    const [, many = '1', size] = TERM.exec(term) ?? [];
    if (size === undefined) return 'must be dice such as "2d6", "d6+d8" or "3d6 keep best 2"';
    sides.push(...Array.from({ length: Number(many) }, () => Number(size)));
  }
  if (sides.length < 1 || sides.length > MOST_DICE) return `must throw 1 to ${MOST_DICE} dice`;
  if (sides.some((size) => size < 2 || size > MOST_SIDES)) return `must use dice of 2 to ${MOST_SIDES} sides`;
  if (count === undefined) return { sides };
  if (Number(count) < 1 || Number(count) > sides.length) return `must keep 1 to ${sides.length} of its dice`;
  return { sides, keep: { count: Number(count), end: end === 'best' || letter === 'h' ? 'best' : 'worst' } };
}

/** For a formula that has been checked. */
export function poolOf(formula: string): Pool {
  const pool = readFormula(formula);
  if (typeof pool === 'string') throw new Error(`"${formula}" ${pool}.`);
  return pool;
}

/** A formula, or one of the words that may stand in its place. */
export function formulaField(...words: string[]): z.ZodString {
  return z
    .string()
    .max(100)
    .superRefine((formula, context) => {
      const pool = words.includes(formula) ? undefined : readFormula(formula);
      const instead = words.map((word) => `, or "${word}"`).join('');
      if (typeof pool === 'string') context.addIssue(pool + instead);
    })
    .meta({ examples: [...words, '2d6', 'd6+d8', '3d6 keep best 2'] });
}

export const NO_ROLL = 'none';

export const edgeSchema = z.union([formulaField('keepBest', 'rollTwice'), z.int().min(-100).max(100)]);

/** What advantage or disadvantage does: `keepBest`, `rollTwice`, other dice, or a number to add. */
export type Edge = z.output<typeof edgeSchema>;

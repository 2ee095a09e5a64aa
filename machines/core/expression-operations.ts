import { LIMITS } from './limits.js';
import { isList } from './records.js';
import { folded } from './words.js';

/** A list counts its items, a flag counts 1, and what was never set is 0. */
export function numberOf(value: unknown): number {
  if (typeof value === 'number') return value;
  return isList(value) ? value.length : Number(typeof value !== 'string' && Boolean(value));
}

export function isSet(value: unknown): boolean {
  return isList(value) ? value.length > 0 : Boolean(value);
}

export interface Operation {
  /** The fewest and the most arguments. */
  takes: readonly [number, number];
  gives: 'number' | 'truth' | 'either';
  apply(args: readonly unknown[]): unknown;
}

const MANY = [1, 20] as const;

/** Far beyond any number in play, and small enough that sums of it stay exact. */
const LARGEST = LIMITS.number ** 2;

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
const arithmetic = (apply: (a: number, b: number) => number): Operation => ({
  takes: [2, 2],
  gives: 'number',
  apply: ([a, b]) => Math.max(-LARGEST, Math.min(LARGEST, apply(numberOf(a), numberOf(b)))) + 0,
});

/** Against a list, it gives the items for which it holds. `withAny` reads a second list once, since both may be long. */
const comparison = (
  holds: (a: unknown, b: unknown) => boolean,
  withAny: (others: readonly unknown[]) => (item: unknown) => boolean,
): Operation => ({
  takes: [2, 2],
  gives: 'truth',
  apply([a, b]) {
    if (isList(a)) return a.filter(isList(b) ? withAny(b) : (item) => holds(item, b));
    return isList(b) ? b.filter((item) => holds(a, item)) : holds(a, b);
  },
});

const least = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.min(a, b));
const most = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.max(a, b));

const ordering = (holds: (a: number, b: number) => boolean): Operation =>
  comparison(
    (a, b) => holds(numberOf(a), numberOf(b)),
    (others) => {
      const ends = others.length > 0 ? [least, most].map((end) => end(others.map(numberOf))) : [];
      return (item) => ends.some((end) => holds(numberOf(item), end));
    },
  );

const compared = (value: unknown): string | number =>
  typeof value === 'string' ? folded(value) : numberOf(value);

const equality = comparison(
  (a, b) => compared(a) === compared(b),
  (others) => {
    const known = new Set(others.map(compared));
    return (item) => known.has(compared(item));
  },
);

function mostAlike(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const one of numbers) counts.set(one, (counts.get(one) ?? 0) + 1);
  return most([...counts.values()]);
}

/** It takes numbers and lists of them alike, and gives 0 for none. */
const overNumbers = (apply: (numbers: number[]) => number): Operation => ({
  takes: MANY,
  gives: 'number',
  apply(args) {
    const numbers = args.flat().map(numberOf);
    return numbers.length > 0 ? apply(numbers) : 0;
  },
});

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

const OPERATORS = {
  or: { takes: [2, 2], gives: 'truth', apply: (args) => args.some(isSet) },
  and: { takes: [2, 2], gives: 'truth', apply: (args) => args.every(isSet) },
  not: { takes: [1, 1], gives: 'truth', apply: ([value]) => !isSet(value) },
  '==': equality,
  '!=': { ...equality, apply: (args) => !isSet(equality.apply(args)) },
  '<': ordering((a, b) => a < b),
  '<=': ordering((a, b) => a <= b),
  '>': ordering((a, b) => a > b),
  '>=': ordering((a, b) => a >= b),
  '+': arithmetic((a, b) => a + b),
  '-': arithmetic((a, b) => a - b),
  '*': arithmetic((a, b) => a * b),
  // The divisor may be a die, and no refusal may depend on one.
  '/': arithmetic((a, b) => (b === 0 ? 0 : Math.floor(a / b))),
  negative: { takes: [1, 1], gives: 'number', apply: ([value]) => 0 - numberOf(value) },
} satisfies Record<string, Operation>;

export const FUNCTIONS = {
  min: overNumbers(least),
  max: overNumbers(most),
  sum: overNumbers(sum),
  /** The size of the largest set of equal numbers: 2 for doubles. */
  alike: overNumbers(mostAlike),
  count: {
    takes: MANY,
    gives: 'number',
    apply: (args) => args.flatMap((it) => (isList(it) ? it : isSet(it) ? [it] : [])).length,
  },
  abs: { takes: [1, 1], gives: 'number', apply: ([value]) => Math.abs(numberOf(value)) },
  if: {
    takes: [3, 3],
    gives: 'either',
    apply: ([test, then, otherwise]) => (isSet(test) ? then : otherwise),
  },
} satisfies Record<string, Operation>;

export type OperationName = keyof typeof OPERATORS | keyof typeof FUNCTIONS;

export const OPERATIONS: Record<OperationName, Operation> = { ...OPERATORS, ...FUNCTIONS };

export const isFunction = (name: string): name is keyof typeof FUNCTIONS => Object.hasOwn(FUNCTIONS, name);

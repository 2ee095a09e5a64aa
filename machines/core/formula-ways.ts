import {
  type Dice,
  diceIn,
  type Die,
  type Formula,
  reachOf,
  readingOf,
  sidesOfDie,
  worthOf,
} from './formula.js';
import { numberOf, OPERATIONS, sum } from './expression-operations.js';

/** In how many ways the dice can give each value. */
export type Ways = Map<number, bigint>;

export function addWays<Key>(ways: Map<Key, bigint>, key: Key, more: bigint): void {
  ways.set(key, (ways.get(key) ?? 0n) + more);
}

const product = (numbers: readonly number[]): number => numbers.reduce((a, b) => a * b, 1);
const sizeOf = (die: Die): number => product(sidesOfDie(die));

/** The faces of a die's nth way to fall, from 1. A higher one reads higher. */
const facesAt = (die: Die, nth: number): number[] =>
  die === '66' ? [Math.ceil(nth / 6), ((nth - 1) % 6) + 1] : [nth];

/**
 * Hands out the faces from the highest down. The dice that can show a face and have none yet are all
 * alike from there on, so it is enough to know how many have one, and that is also their rank.
 */
function waysOfDice(pool: Dice): Ways {
  const { dice, keep } = pool;
  const [kind = 1, sizes] = [dice[0], dice.map(sizeOf)];
  const first = keep?.end === 'worst' ? dice.length - keep.count : 0;
  const last = keep?.end === 'best' ? keep.count : dice.length;
  let byRank: Ways[] = [new Map([[0, 1n]])];
  for (let face = Math.max(0, ...sizes); face >= 1; face--) {
    const worth = worthOf(pool, readingOf(kind, facesAt(kind, face)));
    const able = sizes.filter((size) => size >= face).length;
    const next = Array.from({ length: able + 1 }, (): Ways => new Map());
    for (const [from, totals] of byRank.entries()) {
      let choices = 1n;
      for (const [showing, reached] of next.slice(from).entries()) {
        const counted = Math.max(0, Math.min(from + showing, last) - Math.max(from, first));
        for (const [total, ways] of totals) addWays(reached, total + counted * worth, ways * choices);
        choices = (choices * BigInt(able - from - showing)) / BigInt(showing + 1);
      }
    }
    byRank = next;
  }
  return byRank[dice.length] ?? new Map<number, bigint>();
}

/** One item from each list, in every way, with the product of their weights. */
function* crossed<Item>([first, ...rest]: readonly (readonly (readonly [Item, bigint])[])[]): Iterable<
  [Item[], bigint]
> {
  if (!first) yield [[], 1n];
  else
    for (const [items, ways] of crossed(rest))
      for (const [item, own] of first) yield [[item, ...items], own * ways];
}

/** The totals of a formula. No die stands in two of its parts, so each is counted by itself. */
export function waysOf(formula: Formula): Ways {
  if (formula.kind === 'value') return new Map([[numberOf(formula.value), 1n]]);
  if (formula.kind === 'dice') return waysOfDice(formula);
  const valuesOf = (arg: Formula): [unknown, bigint][] =>
    arg.kind === 'value' ? [[arg.value, 1n]] : [...waysOf(arg)];
  const ways: Ways = new Map();
  for (const [values, count] of crossed(formula.args.map(valuesOf)))
    addWays(ways, numberOf(OPERATIONS[formula.name].apply(values)), count);
  return ways;
}

/** A step of `crossed` costs about as much as this many of `waysOfDice`. */
const CROSSING = 10;

/** An estimate, in steps, of what `waysOf` would cost, and of how many values it would give. */
export function effortOf(formula: Formula): { steps: number; values: number } {
  if (formula.kind === 'value') return { steps: 0, values: 1 };
  if (formula.kind === 'dice') {
    const { dice, keep, counts } = formula;
    const size = Math.max(1, ...dice.map(sizeOf));
    const values = 1 + (keep?.count ?? dice.length) * (counts ? 1 : size);
    return { steps: (size * (dice.length + 1) ** 2 * values) / 4, values };
  }
  const parts = formula.args.map(effortOf);
  const pairs = product(parts.map(({ values }) => values));
  const steps = sum(parts.map((part) => part.steps)) + CROSSING * pairs;
  return { steps, values: Math.min(pairs, 2 * reachOf(formula) + 1) };
}

/** Each run of equal dice in a formula, whose order among themselves nothing can read. */
function runsIn(formula: Formula): [die: Die, count: number][] {
  return diceIn(formula).flatMap(({ dice }) =>
    dice.flatMap((die, at): [Die, number][] => {
      const end = dice.findIndex((other, index) => index > at && other !== die);
      return dice[at - 1] === die ? [] : [[die, (end < 0 ? dice.length : end) - at]];
    }),
  );
}

/** The sets of faces that so many of a die can show, up to a face, each with its number of orders. */
function setsOf(die: Die, count: number, top = sizeOf(die)): [number[], bigint][] {
  if (count === 0) return [[[], 1n]];
  const sets: [number[], bigint][] = [];
  let [shown, places]: [number[], bigint] = [[], 1n];
  for (let showing = 0; showing <= count && top > 0; showing++) {
    for (const [rest, orders] of setsOf(die, count - showing, top - 1))
      sets.push([[...shown, ...rest], places * orders]);
    shown = [...shown, ...facesAt(die, top)];
    places = (places * BigInt(count - showing)) / BigInt(showing + 1);
  }
  return sets;
}

/** Every throw of these formulas that differs in more than order, with the number of ways to throw it. */
export function* throwsOf(formulas: readonly Formula[]): Iterable<[faces: number[], ways: bigint]> {
  const runs = formulas.flatMap(runsIn).map(([die, count]) => setsOf(die, count));
  for (const [sets, ways] of crossed(runs)) yield [sets.flat(), ways];
}

/** How many throws that is. */
export function countThrows(formulas: readonly Formula[]): number {
  const setCount = ([die, count]: [Die, number]): number =>
    product(Array.from({ length: count }, (_, index) => (sizeOf(die) + index) / (index + 1)));
  return Math.round(product(formulas.flatMap(runsIn).map(setCount)));
}

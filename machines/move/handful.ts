import { type Edge, type Pool, poolOf } from './pack/dice.js';

/** What a move says of its roll. */
export interface RollRules {
  dice: string;
  advantage?: Edge;
  disadvantage?: Edge;
  cap?: { min?: number; max?: number };
}

/** The dice of one roll, once advantage has had its say. */
export interface Handful {
  pool: Pool;
  /** The pool is thrown twice, and this throw counts. */
  twice?: 'best' | 'worst';
  /** What advantage adds, in a game where it is a number. */
  bonus: number;
}

export interface Edges {
  advantage: boolean;
  disadvantage: boolean;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Disadvantage that a pack leaves unsaid is the opposite of its advantage, where that has one. */
function mirrorOf(edge: Edge | undefined): Edge | undefined {
  if (typeof edge === 'number') return -edge;
  return edge === 'keepBest' || edge === 'rollTwice' ? edge : undefined;
}

/** Neither edge stacks, and they cancel. `standard` is the campaign's rule, for a pack that has none. */
export function handfulOf(rules: RollRules, { advantage, disadvantage }: Edges, standard: Edge): Handful {
  const pool = poolOf(rules.dice);
  if (advantage === disadvantage) return { pool, bonus: 0 };
  const edge = (advantage ? rules.advantage : (rules.disadvantage ?? mirrorOf(rules.advantage))) ?? standard;
  const end = advantage ? 'best' : 'worst';
  if (typeof edge === 'number') return { pool, bonus: edge };
  if (edge !== 'keepBest' && edge !== 'rollTwice') return { pool: poolOf(edge), bonus: 0 };
  // One more die would do the opposite of what is meant in a pool that keeps its other end.
  if (edge === 'rollTwice' || (pool.keep && pool.keep.end !== end)) return { pool, twice: end, bonus: 0 };
  const sides = [...pool.sides, ...pool.sides.slice(0, 1)];
  return { pool: { sides, keep: pool.keep ?? { count: pool.sides.length, end } }, bonus: 0 };
}

export function sidesOf({ pool, twice }: Handful): number[] {
  return twice ? [...pool.sides, ...pool.sides] : pool.sides;
}

function keptOfPool({ keep }: Pool, dice: readonly number[]): number[] {
  let kept = [...dice];
  while (keep && kept.length > keep.count)
    kept = kept.toSpliced(kept.lastIndexOf(keep.end === 'best' ? Math.min(...kept) : Math.max(...kept)), 1);
  return kept;
}

/** The dice that count, in the order in which they fell. */
export function keptOf({ pool, twice }: Handful, dice: readonly number[]): number[] {
  const first = keptOfPool(pool, dice.slice(0, pool.sides.length));
  if (!twice) return first;
  const second = keptOfPool(pool, dice.slice(pool.sides.length));
  return (twice === 'best' ? sum(second) > sum(first) : sum(second) < sum(first)) ? second : first;
}

export function capped({ cap }: Pick<RollRules, 'cap'>, modifier: number): number {
  return Math.max(cap?.min ?? -Infinity, Math.min(cap?.max ?? Infinity, modifier));
}

import type { Span } from '../../core/cost.js';
import { sum } from '../../core/expression-operations.js';

/** What something costs, by what is taken. */
export type Bill = ReadonlyMap<string, Span>;

export const FREE: Bill = new Map();

function merged(bills: readonly Bill[], merge: (amounts: number[], end: 0 | 1) => number): Bill {
  const kinds = new Set(bills.flatMap((bill) => [...bill.keys()]));
  const at = (kind: string, end: 0 | 1): number =>
    merge(
      bills.map((bill) => bill.get(kind)?.[end] ?? 0),
      end,
    );
  return new Map([...kinds].map((kind) => [kind, [at(kind, 0), at(kind, 1)]]));
}

export function billOfAll(bills: readonly Bill[]): Bill {
  const all = new Map<string, Span>();
  for (const [kind, [best, worst]] of bills.flatMap((bill) => [...bill])) {
    const [least, most] = all.get(kind) ?? [0, 0];
    all.set(kind, [least + best, most + worst]);
  }
  return all;
}

/** For `least` to `most` of these, whichever are picked. */
export function billOfSome(bills: readonly Bill[], least: number, most: number): Bill {
  return merged(bills, (amounts, end) => {
    const way = end === 0 ? 1 : -1;
    const sorted = amounts.toSorted((a, b) => way * (a - b));
    return sum(sorted.filter((amount, rank) => rank < least || (rank < most && way * amount < 0)));
  });
}

export const billOfOne = (bills: readonly Bill[]): Bill => billOfSome(bills, 1, 1);

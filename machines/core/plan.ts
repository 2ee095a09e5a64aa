import type { EventKind } from './event.js';
import type { Moment } from './game.js';
import { firstRefusal, Refusal, type Verdict } from './refusal.js';
import type { Audience } from './seat.js';
import type { Table } from './table.js';

/**
 * What a command will do, now that it has been checked. It may still refuse what shows only in the doing, such as a
 * second cost that the first has made unaffordable. An action's example must not run into that.
 */
export type Plan = (table: Table) => Verdict;

/** The answer of a check, which only reads. */
export type Checked = Plan | Refusal;

export const carryOut = (table: Table, checked: Checked): Verdict =>
  checked instanceof Refusal ? checked : checked(table);

/** A plan that cannot fail. */
export const doing =
  (deed: (table: Table) => void): Plan =>
  (table) => {
    deed(table);
    return undefined;
  };

export const recording = <Data>(kind: EventKind<Data>, data: NoInfer<Data>, audience?: Audience): Plan =>
  doing((table) => table.record(kind, data, audience));

/** Checks the first item now, and each later one when its turn comes, since it may rest on those before it. */
export function oneByOne<Item>(
  moment: Moment,
  [first, ...rest]: readonly Item[],
  check: (moment: Moment, item: Item) => Checked,
): Checked {
  const plan = first === undefined ? undefined : check(moment, first);
  if (plan instanceof Refusal) return plan;
  return (table) => plan?.(table) ?? firstRefusal(rest, (item) => carryOut(table, check(table, item)));
}

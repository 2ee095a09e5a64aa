import { z } from 'zod';
import type { Provisos } from '../../core/condition.js';
import type { Charge } from '../../core/cost.js';
import { doesHarm, type Effect } from '../../core/effect.js';
import type { Reading } from '../../core/game.js';
import type { Move } from '../../games/moves/pack/compile.js';
import type { Fields } from '../../games/moves/pack/field.js';
import type { Option, Picking } from '../../games/moves/pack/format.js';
import { type Bill, billOfAll, billOfOne, billOfSome, FREE } from './bill.js';
import { chargeOf } from './charge.js';
import {
  ALWAYS_SET,
  appliesBy,
  asCondition,
  type Facts,
  factsIn,
  isPickFact,
  menuOf,
  pickFact,
  truthOf,
} from './facts.js';

export const costsSchema = z.strictObject({
  costs: z
    .array(
      z.strictObject({
        of: z
          .string()
          .describe(
            '`wounds`, `ticks`, `sanity`, `timeSlots`, `essence`, `life`, `resources.NAME`, or another number of the sheet.',
          ),
        title: z.string(),
        best: z.int(),
        worst: z.int(),
      }),
    )
    .describe('What it takes from whoever makes the move, each by itself. A gain is below zero.'),
  assumes: z.array(z.string()).describe('What was assumed or left out, where only the table can tell.'),
});
export type Costs = z.output<typeof costsSchema>;

/** How many characters of a band are read, over all the cases that are tried. */
const MOST_READ = 400_000;

/** Stands for the GM's check, which a move may pass without. */
const JUDGED = '$judged';

/** A band, with all that its move adds to it. */
interface Course {
  reading: Reading;
  before: Effect[];
  asks: Picking[];
  after: Effect[];
  charges: Map<Effect, Charge>;
}

/** One way for the conditions and the picks that they name to stand. */
type Case = ReadonlyMap<string, boolean>;

/** A fact that there is no time to try both ways stays unknown, which can only widen the span. */
function casesOf({ before, asks, after }: Course): Case[] {
  const options = asks.flatMap((ask) => ask.options);
  const parts: Provisos[] = [
    ...before,
    ...after,
    ...asks,
    ...options,
    ...options.flatMap((it) => it.effects),
  ];
  const isOneOption = (name: string): boolean =>
    options.filter(({ id }) => pickFact(id) === name).length === 1;
  const room = Math.log2(MOST_READ / JSON.stringify([before, asks, after]).length);
  return [...new Set(parts.flatMap((part) => factsIn(asCondition(part))))]
    .filter((name) => (isPickFact(name) ? isOneOption(name) : !ALWAYS_SET.has(name)))
    .slice(0, Math.max(0, Math.min(10, room)))
    .reduce<Case[]>(
      (cases, name) => cases.flatMap((known) => [true, false].map((is) => new Map(known).set(name, is))),
      [new Map()],
    );
}

function billOfEffects({ charges }: Course, effects: readonly Effect[], facts: Facts): Bill {
  return billOfAll(
    effects.map((effect) => {
      const { stock: { of } = {}, span } = charges.get(effect) ?? {};
      const applies = of !== undefined && appliesBy(facts, effect);
      if (of === undefined || !span || applies === false) return FREE;
      return applies ? new Map([[of, span]]) : billOfOne([new Map([[of, span]]), FREE]);
    }),
  );
}

/** Nothing, if the case names picks that this ask cannot give. */
function billOfAsk(course: Course, ask: Picking, known: Case, until: Facts, then: Facts): Bill | undefined {
  const asked = appliesBy(until, ask);
  const { options, least, most } = menuOf(ask, until);
  const ignorable = ask.mayIgnore !== undefined && truthOf(ask.mayIgnore, until) !== false;
  const mayIgnore = ({ effects }: Option): boolean => ignorable && !doesHarm(course.reading, effects);
  const bill = (option: Option): Bill => billOfEffects(course, option.effects, then);
  const picked = ask.options.filter(({ id }) => known.get(pickFact(id)));
  // A pick that is ignored does not count as picked, and costs nothing.
  const others = options.flatMap((option) => {
    const is = known.get(pickFact(option.id));
    if (is === undefined) return [mayIgnore(option) ? billOfOne([bill(option), FREE]) : bill(option)];
    return !is && mayIgnore(option) ? [FREE] : [];
  });
  const skipped = asked !== true && picked.length === 0 ? [FREE] : [];
  const fits = picked.every((it) => options.includes(it)) && picked.length <= most;
  if (asked === false || !fits || picked.length + others.length < least) return skipped[0];
  const rest = billOfSome(others, least - picked.length, most - picked.length);
  return billOfOne([billOfAll([...picked.map(bill), rest]), ...skipped]);
}

function billOfCase(course: Course, known: Case): Bill[] {
  const factsAfter = (answered: number): Facts => {
    const asked = new Set(
      course.asks.slice(0, answered).flatMap((ask) => ask.options.map((it) => pickFact(it.id))),
    );
    return (name) => (isPickFact(name) && !asked.has(name) ? false : known.get(name));
  };
  const bills = [
    billOfEffects(course, course.before, factsAfter(0)),
    ...course.asks.map((ask, at) => billOfAsk(course, ask, known, factsAfter(at), factsAfter(at + 1))),
    billOfEffects(course, course.after, factsAfter(course.asks.length)),
  ];
  return bills.every((bill) => bill !== undefined) ? [billOfAll(bills)] : [];
}

/** The best and the worst that a band can cost, over every pick and every way that its conditions can stand. */
export function costsOf(reading: Reading, move: Move, band: Move['bands'][number]): Costs {
  const judged = move.check === true ? [] : [JUDGED];
  const ruled = move.afterCheck.map((it) => ({ ...it, when: [...judged, it.when ?? []] }));
  const before = [...ruled, ...move.cost, ...band.effects, ...move.always];
  const after = [...band.finally, ...move.finally];
  const asks = band.asks.filter((ask) => 'options' in ask);
  const options = asks.flatMap((ask) => ask.options);
  const charged = (effects: Effect[], option: Fields = {}): [Effect, Charge][] =>
    effects.map((it) => [
      it,
      chargeOf(reading, it, { declaration: move.declaration, ruling: move.ruling, option }),
    ]);
  const charges = new Map([
    ...charged(before),
    ...options.flatMap(({ effects, fields }) => charged(effects, fields)),
    ...charged(after),
  ]);
  const course = { reading, before, asks, after, charges };
  const bill = billOfOne(casesOf(course).flatMap((known) => billOfCase(course, known)));
  const assumes = [
    ...[...charges.values()].flatMap((charge) => charge.assumes),
    ...(options.some(({ open }) => open)
      ? ['Effects that the GM writes for an option are not counted.']
      : []),
    ...(band.asks.some(({ type }) => type === 'hard-move') ? ['The Hard Move is not counted.'] : []),
  ];
  const titles = new Map([...charges.values()].map(({ stock }) => [stock?.of, stock?.title]));
  return {
    costs: [...bill]
      .filter(([, span]) => span.some((amount) => amount !== 0))
      .map(([of, [best, worst]]) => ({ of, title: titles.get(of) ?? of, best, worst })),
    assumes: [...new Set(assumes)],
  };
}

import { LRUCache } from 'lru-cache';
import { sum } from '../../../core/expression-operations.js';
import { addWays, countThrows, effortOf, throwsOf, type Ways, waysOf } from '../../../core/formula-ways.js';
import { fractionOf, type Odds } from '../../../core/odds.js';
import { isList, own } from '../../../core/records.js';
import { pathsIn } from '../../../core/reference.js';
import type { Band } from '../pack/band.js';
import { type Fall, readsEachDie } from './banding.js';
import { type Given, type Handful, type Preference, reckon, type Setting } from './handful.js';
import { compareThrows, type Standing, standingOf } from './keeping.js';

/** How many steps of counting may be spent: in play, where tables wait, and on a designer's question. */
export const EFFORT = { inPlay: 5_000_000, inAnalysis: 100_000_000 } as const;

/** Reading one throw, die by die, costs about this many steps. */
const STEPS_A_THROW = 1_000;

/** A curve asks for the same dice at one modifier after another. */
const totals = new LRUCache<string, Ways, Handful>({
  maxSize: 200_000,
  sizeCalculation: (ways, key) => ways.size + key.length,
  memoMethod: (_key, _stale, { context }) => waysOf(context.main),
});

type Counted<Thing> = [Thing, ways: bigint];

/** Every throw of the main dice, once for each way in which the named dice beside them can fall. */
function* fallsOf(bands: readonly Band[], handful: Handful): Iterable<Counted<Counted<Fall>[]>> {
  const { main, beside, added = 0 } = handful;
  if (readsEachDie(bands)) {
    const throws = [...throwsOf([main])];
    for (const [named, times] of throwsOf(beside))
      yield [throws.map(([own, ways]) => [reckon(handful, [...own, ...named]), ways]), times];
  } else {
    const all = [...totals.memo(JSON.stringify(main), { context: handful })];
    yield [all.map(([total, ways]) => [{ total: total + added }, ways]), 1n];
  }
}

/** Of two throws, one is kept if the other is the same, or if the other, first or second, comes below it. */
function keptOfTwo(once: readonly Counted<Standing>[], preference: Preference): Counted<Standing>[] {
  let below = 0n;
  return once
    .toSorted(([a], [b]) => compareThrows(preference, a, b))
    .map(([standing, ways]) => {
      const pairs = ways * (ways + 2n * below);
      below += ways;
      return [standing, pairs];
    });
}

/** That covers this many characters of conditions, where an item of a list that they read counts as one. */
const USUAL_LENGTH = 250;

function stepsAThrow(bands: readonly Band[], given: Given): number {
  const conditions = bands.flatMap(({ when }) => when ?? []);
  const lists = pathsIn(conditions)
    .map((path) => own(given, path))
    .filter(isList);
  const length = sum([...conditions, ...lists].map((read) => read.length));
  return STEPS_A_THROW * Math.max(1, length / USUAL_LENGTH);
}

export function effortFor(bands: readonly Band[], handful: Handful, given: Given = {}): number {
  if (readsEachDie(bands)) return countThrows([handful.main, ...handful.beside]) * stepsAThrow(bands, given);
  const { steps, values } = effortOf(handful.main);
  return steps + values * stepsAThrow(bands, given);
}

/** The exact chance of each band, or nothing if counting them would take more than this effort. */
export function bandOdds(
  bands: readonly Band[],
  handful: Handful,
  setting: Setting,
  effort: number,
): Odds | undefined {
  if (effortFor(bands, handful, setting.given) > effort) return undefined;
  const counts = new Map<string | undefined, bigint>();
  for (const [falls, times] of fallsOf(bands, handful)) {
    const once = falls.map(([fall, ways]): Counted<Standing> => [standingOf(bands, fall, setting), ways]);
    for (const [{ band }, ways] of handful.twice ? keptOfTwo(once, handful.twice) : once)
      addWays(counts, band?.id, ways * times);
  }
  const all = [...counts.values()].reduce((a, b) => a + b);
  return Object.fromEntries(bands.map(({ id }) => [id, fractionOf(counts.get(id) ?? 0n, all)]));
}

import { LRUCache } from 'lru-cache';
import { sum } from '../../../core/expression-operations.js';
import { addWays, countThrows, effortOf, throwsOf, type Ways, waysOf } from '../../../core/formula-ways.js';
import { fractionOf, type Odds } from '../../../core/odds.js';
import { isList, own } from '../../../core/records.js';
import { pathsIn } from '../../../core/reference.js';
import type { Band } from '../pack/band.js';
import { bandFor, type Fall, readsEachDie } from './banding.js';
import { formulasOf, type Given, type Handful, reckon, type Setting } from './handful.js';

/** How many steps of counting may be spent: in play, where tables wait, and on a designer's question. */
export const EFFORT = { inPlay: 5_000_000, inAnalysis: 100_000_000 } as const;

/** Reading one throw, die by die, costs about this many steps. */
const STEPS_A_THROW = 1_000;

/** The totals of the dice that count, before anything is added. */
function totalsOf({ main, twice }: Handful): Ways {
  const once = [...waysOf(main)].sort(([a], [b]) => a - b);
  if (!twice) return new Map(once);
  const all = once.reduce((count, [, ways]) => count + ways, 0n);
  let below = 0n;
  return new Map(
    once.map(([total, ways]) => {
      const beaten = twice === 'best' ? below : all - below - ways;
      below += ways;
      return [total, ways * (ways + 2n * beaten)];
    }),
  );
}

/** A curve asks for the same dice at one modifier after another. */
const totals = new LRUCache<string, Ways, Handful>({
  maxSize: 200_000,
  sizeCalculation: (ways, key) => ways.size + key.length,
  memoMethod: (_key, _stale, { context }) => totalsOf(context),
});

function* fallsOf(bands: readonly Band[], handful: Handful): Iterable<[Fall, bigint]> {
  if (readsEachDie(bands))
    for (const [dice, ways] of throwsOf(formulasOf(handful)))
      yield [{ ...reckon(handful, dice), dice }, ways];
  else
    for (const [total, ways] of totals.memo(JSON.stringify([handful.main, handful.twice]), {
      context: handful,
    }))
      yield [{ total: total + (handful.added ?? 0) }, ways];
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
  if (readsEachDie(bands)) return countThrows(formulasOf(handful)) * stepsAThrow(bands, given);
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
  for (const [fall, ways] of fallsOf(bands, handful))
    addWays(counts, bandFor(bands, fall, setting)?.id, ways);
  const all = [...counts.values()].reduce((a, b) => a + b);
  return Object.fromEntries(bands.map(({ id }) => [id, fractionOf(counts.get(id) ?? 0n, all)]));
}

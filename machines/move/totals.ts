import { fractionOf, type Odds } from '../core/odds.js';
import type { Handful } from './handful.js';
import { type Band, covers } from './pack/band.js';
import type { Pool } from './pack/dice.js';

/** In how many ways the dice can make each total. */
export type Totals = Map<number, bigint>;

function add(totals: Totals, total: number, ways: bigint): void {
  totals.set(total, (totals.get(total) ?? 0n) + ways);
}

/**
 * Hands out the faces from the highest down. The dice that can show a face and have none yet are all
 * alike from there on, so it is enough to know how many have one, and that is also their rank.
 */
function totalsOfPool({ sides, keep }: Pool): Totals {
  const first = keep?.end === 'worst' ? sides.length - keep.count : 0;
  const last = keep?.end === 'best' ? keep.count : sides.length;
  let byRank: Totals[] = [new Map([[0, 1n]])];
  for (let face = Math.max(...sides); face >= 1; face--) {
    const able = sides.filter((size) => size >= face).length;
    const next = Array.from({ length: able + 1 }, (): Totals => new Map());
    for (const [from, totals] of byRank.entries()) {
      let choices = 1n;
      for (const [showing, reached] of next.slice(from).entries()) {
        const counted = Math.max(0, Math.min(from + showing, last) - Math.max(from, first));
        for (const [total, ways] of totals) add(reached, total + counted * face, ways * choices);
        choices = (choices * BigInt(able - from - showing)) / BigInt(showing + 1);
      }
    }
    byRank = next;
  }
  return byRank[sides.length] ?? new Map<number, bigint>();
}

/** The totals of the dice that count, from the lowest up, before any modifier. */
export function totalsOf({ pool, twice }: Handful): Totals {
  const once = [...totalsOfPool(pool)].sort(([a], [b]) => a - b);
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

/** The exact chance of each band, with this much added to the dice. */
export function bandOdds(bands: readonly Band[], handful: Handful, modifier: number): Odds {
  const totals = [...totalsOf(handful)];
  const waysTo = (fits: (total: number) => boolean): bigint =>
    totals.reduce((count, [total, ways]) => (fits(total + modifier) ? count + ways : count), 0n);
  const all = waysTo(() => true);
  return Object.fromEntries(
    bands.map((band) => [
      band.id,
      fractionOf(
        waysTo((total) => covers(band, total)),
        all,
      ),
    ]),
  );
}

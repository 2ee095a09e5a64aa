import Fraction from 'fraction.js';

/** The chance of each result, as a fraction in lowest terms: `5/18`, `0/1`, `1/1`. */
export type Odds = Record<string, string>;

/** Unlike `toFraction`, it keeps the denominator of a whole number. */
export const fractionText = ({ s, n, d }: Fraction): string => `${s * n}/${d}`;

export const fractionOf = (ways: bigint, all: bigint): string => fractionText(new Fraction(ways, all));

function* throwsOf([size, ...rest]: readonly number[], fallen: number[] = []): Iterable<number[]> {
  if (size === undefined) yield fallen;
  for (let face = 1; face <= (size ?? 0); face++) yield* throwsOf(rest, [...fallen, face]);
}

/** Exact, by trying every way that the dice can fall. */
export function oddsOf(
  sides: readonly number[],
  results: readonly string[],
  resultOf: (dice: number[]) => string,
): Odds {
  const counts = new Map(results.map((result) => [result, 0]));
  for (const dice of throwsOf(sides)) {
    const result = resultOf(dice);
    counts.set(result, (counts.get(result) ?? 0) + 1);
  }
  const all = sides.reduce((product, size) => product * size, 1);
  return Object.fromEntries(
    [...counts].map(([result, count]) => [result, fractionOf(BigInt(count), BigInt(all))]),
  );
}

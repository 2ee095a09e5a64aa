import type { End } from '../../../core/expression.js';
import { sidesOf } from '../../../core/formula.js';
import { remembered } from '../../../core/remembered.js';
import { type Band, rankOf } from '../pack/band.js';
import { bandFor, type Fall } from './banding.js';
import { type Handful, type Preference, reckon, type Reckoning, type Setting } from './handful.js';

/** How one throw would turn out. */
export interface Standing<B extends Band = Band> {
  band: B | undefined;
  rank: number;
  total: number;
}

/** Odds read very many throws by the same bands. */
const ranksOf = remembered(
  (bands: readonly Band[]) =>
    new Map<Band | undefined, number>(bands.map((band) => [band, rankOf(band, bands)])),
);

export function standingOf<B extends Band>(bands: readonly B[], fall: Fall, setting: Setting): Standing<B> {
  const band = bandFor(bands, fall, setting);
  return { band, rank: ranksOf(bands).get(band) ?? 0, total: fall.total };
}

const towards = (end: End, gain: number): number => (end === 'best' ? gain : -gain);

/** Above 0 if `a` is kept before `b`. Two that stand level are in the same band. */
export function compareThrows({ band, total, bandFirst }: Preference, a: Standing, b: Standing): number {
  const [byBand, byTotal] = [towards(band, a.rank - b.rank), towards(total, a.total - b.total)];
  return bandFirst ? byBand || byTotal : byTotal || byBand;
}

export interface KeptThrow<B extends Band> extends Reckoning {
  band: B | undefined;
  /** The total of the other throw, if there were two. */
  discarded?: number;
}

/** The throw that counts, among all the faces of a roll. Named dice beside it are thrown once, and serve both. */
export function keptThrow<B extends Band>(
  bands: readonly B[],
  handful: Handful,
  faces: readonly number[],
  setting: Setting,
): KeptThrow<B> {
  const read = (own: readonly number[]): Reckoning & Standing<B> => {
    const reckoning = reckon(handful, own);
    return { ...reckoning, ...standingOf(bands, reckoning, setting) };
  };
  if (!handful.twice) return read(faces);
  const size = sidesOf(handful.main).length;
  const [first, second] = [read(faces.toSpliced(size, size)), read(faces.slice(size))];
  const [kept, other] = compareThrows(handful.twice, second, first) > 0 ? [second, first] : [first, second];
  return { ...kept, discarded: other.total };
}

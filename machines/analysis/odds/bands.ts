import Fraction from 'fraction.js';
import { standardSettings } from '../../campaign/setup.js';
import { emptyState } from '../../campaign/evolve.js';
import type { State } from '../../core/state.js';
import { capped, type Edges, handfulOf } from '../../move/handful.js';
import { boundsOf } from '../../move/pack/band.js';
import { isRolled, type Move } from '../../move/pack/compile.js';
import { advantage as advantageRule } from '../../move/roll.js';
import { totalsOf } from '../../move/totals.js';

/** How a move is rolled. */
export interface Terms extends Partial<Edges> {
  /** All that is added to the dice, before the move's cap. */
  modifier?: number;
  /** The campaign's, which say what advantage does where the pack does not. */
  settings?: State['settings'];
}

/** Each band's chance by its id, in the move's order. */
export type BandChances = Record<string, Fraction>;

/** Counts the throws once, for any number of modifiers. */
export function chancesByModifier(move: Move, terms: Terms = {}): (modifier: number) => BandChances {
  const { advantage = false, disadvantage = false, settings = standardSettings } = terms;
  if (!isRolled(move)) return () => Object.fromEntries(move.bands.map(({ id }) => [id, new Fraction(1)]));
  const handful = handfulOf(move, { advantage, disadvantage }, advantageRule.of({ ...emptyState, settings }));
  const totals = [...totalsOf(handful)];
  const waysBetween = (low: number, high: number): bigint =>
    totals.reduce((count, [total, ways]) => (total >= low && total <= high ? count + ways : count), 0n);
  const all = waysBetween(-Infinity, Infinity);
  return (modifier) => {
    const added = capped(move, modifier + handful.bonus);
    return Object.fromEntries(
      move.bands.map((band) => {
        const { low, high } = boundsOf(band);
        return [band.id, new Fraction(waysBetween(low - added, high - added), all)];
      }),
    );
  };
}

/** The exact chance of each band. A move with no roll has one band, which is certain. */
export function bandChances(move: Move, terms: Terms = {}): BandChances {
  return chancesByModifier(move, terms)(terms.modifier ?? 0);
}

import fnv1a from '@sindresorhus/fnv1a';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { type Chance, REHEARSAL_DICE } from '../../core/dice.js';

export interface Luck {
  dice: Chance;
  /** From 0 up to, but not, 1. */
  whim: () => number;
}

/**
 * Each run has its own luck, and its dice are apart from the bots' whims. So two versions of a pack,
 * or two policies, meet the same dice, and what differs between them is not chance.
 */
export function luckOf(seed: string, run: number): Luck {
  const stream = (name: string): ReturnType<typeof mersenne> =>
    mersenne(Number(fnv1a(`${name} ${run} ${seed}`, { size: 32 })));
  const [dice, whims] = [stream('dice'), stream('whims')];
  return {
    dice: { ...REHEARSAL_DICE, die: (_seed, _place, sides) => uniformInt(dice, 1, sides) },
    whim: () => uniformFloat64(whims),
  };
}

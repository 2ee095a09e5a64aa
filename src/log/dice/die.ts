import { createHmac } from 'node:crypto';
import type { DiePlace } from '../../../machines/core/dice.js';

const RANGE = 2 ** 32;

/** No draw could be fair to a larger die. */
export const MAX_SIDES = RANGE;

/** The face of a server die, from 1 to `sides`. Anyone who has the seed (in hex) can recompute it. */
export function dieOf(seed: string, { firstSeq, index }: Omit<DiePlace, 'session'>, sides: number): number {
  const key = Buffer.from(seed, 'hex');
  // A draw past the last whole multiple of `sides` would favour the low faces.
  const fair = RANGE - (RANGE % sides);
  for (let attempt = 0; ; attempt++) {
    const draw = createHmac('sha256', key).update(`${firstSeq}:${index}:${attempt}`).digest().readUInt32BE();
    if (draw < fair) return (draw % sides) + 1;
  }
}

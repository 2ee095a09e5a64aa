import { createHmac } from 'node:crypto';

const RANGE = 2 ** 32;

/** Which die: the first seq of the command that rolled it, and its index among that command's dice. */
export interface DiePlace {
  firstSeq: number;
  index: number;
}

/** The face of a server die, from 1 to `sides`. Anyone who has the seed (in hex) can recompute it. */
export function dieOf(seed: string, { firstSeq, index }: DiePlace, sides: number): number {
  const key = Buffer.from(seed, 'hex');
  // A draw past the last whole multiple of `sides` would favour the low faces.
  const fair = RANGE - (RANGE % sides);
  for (let attempt = 0; ; attempt++) {
    const draw = createHmac('sha256', key).update(`${firstSeq}:${index}:${attempt}`).digest().readUInt32BE();
    if (draw < fair) return (draw % sides) + 1;
  }
}

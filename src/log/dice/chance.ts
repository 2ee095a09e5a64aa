import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Chance, SeedName } from '../../../machines/core/dice.js';
import { dieOf } from './die.js';

/** A campaign's one secret. All its seeds come from it, and it never leaves the server. */
export function newSecret(): Buffer {
  return randomBytes(32);
}

/** The seeds and dice of a campaign. A revealed seed tells nothing of the secret, or of another seed. */
export function chanceOf(secret: Buffer): Chance {
  const seed = (name: SeedName, session: number): string =>
    createHmac('sha256', secret).update(`${name}:${session}`).digest('hex');

  return {
    seed,
    seedHash: (name, session) => seedHashOf(seed(name, session)),
    die: (name, { session, ...place }, sides) => dieOf(seed(name, session), place, sides),
  };
}

/** What a session opens with: a promise of its seed, to check when the seed is revealed. */
export function seedHashOf(seed: string): string {
  return createHash('sha256').update(Buffer.from(seed, 'hex')).digest('hex');
}

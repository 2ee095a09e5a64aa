import { hash } from 'node:crypto';
import { Problem } from '../http/problem.js';
import { canonicalJson } from '../log/chain.js';
import type { Idempotency } from '../log/commit.js';

const MAX_KEY_LENGTH = 255;

export function idempotencyOf(key: string | undefined, command: unknown): Idempotency | undefined {
  if (key === undefined) return undefined;
  if (key === '' || key.length > MAX_KEY_LENGTH) {
    throw new Problem('invalid', `Idempotency-Key: send 1 to ${MAX_KEY_LENGTH} characters, such as a UUID.`);
  }
  return { key, fingerprint: hash('sha256', canonicalJson(command)) };
}

/** HTTP wants the quotes, but a shell eats them so easily that a bare number is taken too. */
export function seqToMatch(ifMatch: string | undefined): number | undefined {
  if (ifMatch === undefined || ifMatch === '*') return undefined;
  const seq = /^("?)(\d{1,15})\1$/.exec(ifMatch)?.[2];
  if (seq === undefined)
    throw new Problem('invalid', 'If-Match: send the last seq that you saw, in quotes: "12".');
  return Number(seq);
}

import { hash as hashed, randomBytes } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import type { GameEvent } from '../../machines/core/event.js';

/** What the first event of a campaign is chained to. */
export const NO_HASH = '0'.repeat(64);

const SALT_BYTES = 16;

export type DatedEvent = GameEvent & { at: string };

/** An event as it is stored. The salt keeps a hash from confirming a guess at a hidden event. */
export interface Entry {
  event: DatedEvent;
  salt: string;
  hash: string;
}

/** Dates a command's events, and chains them on from the hash before them. */
export function chain(hashBefore: string, events: readonly GameEvent[], at: Date): Entry[] {
  let hash = hashBefore;
  const time = at.toISOString();
  const salts = randomBytes(SALT_BYTES * events.length);
  return events.map((undated, index) => {
    // Not a spread: on Node 20, one that gains a field has a new hidden class, which slows all that reads it.
    const event = Object.assign({}, undated, { at: time });
    const salt = salts.toString('hex', index * SALT_BYTES, (index + 1) * SALT_BYTES);
    hash = hashOf(hash, digestOf(salt, event));
    return { event, salt, hash };
  });
}

export function digestOf(salt: string, event: DatedEvent): string {
  return hashed('sha256', Buffer.concat([Buffer.from(salt, 'hex'), Buffer.from(canonicalJson(event))]));
}

export function hashOf(hashBefore: string, digest: string): string {
  return hashed('sha256', Buffer.from(hashBefore + digest, 'hex'));
}

/** RFC 8785: the same text for the same value, whatever the order of its keys. */
export function canonicalJson(value: unknown): string {
  return stringify(value) ?? 'null';
}

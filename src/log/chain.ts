import { hash as hashed } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import type { GameEvent } from '../../machines/core/event.js';
import { newSalt } from './salt.js';

/** What the first event of a campaign is chained to. */
export const NO_HASH = '0'.repeat(64);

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
  return events.map((undated) => {
    // Not a spread: on Node 20, one that gains a field has a new hidden class, which slows all that reads it.
    const event = Object.assign({}, undated, { at: time });
    const salt = newSalt();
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

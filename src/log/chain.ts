import { createHash, randomBytes } from 'node:crypto';
import canonicalize from 'canonicalize';
import type { GameEvent } from '../../machines/core/event.js';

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
  return events.map((undated) => {
    const event = { ...undated, at: at.toISOString() };
    const salt = randomBytes(16).toString('hex');
    hash = hashOf(hash, digestOf(salt, event));
    return { event, salt, hash };
  });
}

export function digestOf(salt: string, event: DatedEvent): string {
  return createHash('sha256').update(salt, 'hex').update(canonicalJson(event)).digest('hex');
}

export function hashOf(hashBefore: string, digest: string): string {
  return createHash('sha256').update(hashBefore, 'hex').update(digest, 'hex').digest('hex');
}

/** RFC 8785: the same text for the same value, whatever the order of its keys. */
export function canonicalJson(value: unknown): string {
  return canonicalize(value) ?? 'null';
}

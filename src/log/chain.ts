import { hash as hashed } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import { upcast } from '../../machines/campaign/evolve.js';
import type { GameEvent } from '../../machines/core/event.js';
import { newSalt } from './salt.js';

/** What the first event of a campaign is chained to. */
export const NO_HASH = '0'.repeat(64);

export type DatedEvent = GameEvent & { at: string };

/** An event of the log. The salt keeps a hash from confirming a guess at a hidden event. */
export interface Entry {
  /** In today's shape, for all that folds, tells or shows it. */
  event: DatedEvent;
  /** As it was written. This is what the hash covers, and so what is exported and copied. */
  stored: DatedEvent;
  /** Empty once the event's words have been erased. */
  salt: string;
  hash: string;
  /** Only an erased event has it: the digest of what was written, which can no longer be worked out. */
  digest?: string;
}

/** An entry as a row or an export's line has it. */
export type Kept = Pick<Entry, 'stored' | 'salt' | 'hash'> & { digest?: string | null };

export function entryOf({ stored, salt, hash, digest }: Kept): Entry {
  const entry: Entry = { event: upcast(stored), stored, salt, hash };
  if (digest) entry.digest = digest;
  return entry;
}

export const digestIn = ({ stored, salt, digest }: Kept): string => digest ?? digestOf(salt, stored);

/** Dates a command's events, and chains them on from the hash before them. */
export function chain(hashBefore: string, events: readonly GameEvent[], at: Date): Entry[] {
  let hash = hashBefore;
  const time = at.toISOString();
  return events.map((undated) => {
    // Not a spread: on Node 20, one that gains a field has a new hidden class, which slows all that reads it.
    const event = Object.assign({}, undated, { at: time });
    const salt = newSalt();
    hash = hashOf(hash, digestOf(salt, event));
    return { event, stored: event, salt, hash };
  });
}

export function digestOf(salt: string, event: DatedEvent): string {
  return sha256Of(salt, canonicalJson(event));
}

export function hashOf(hashBefore: string, digest: string): string {
  return sha256Of(hashBefore + digest);
}

/** Making a buffer costs as much as hashing it, so this one serves for all that fits. */
const scratch = Buffer.alloc(16 * 1024);
const MOST_BYTES_FOR_A_CHARACTER = 3;

/** Of some bytes that are given in hex, and then of a text in UTF-8. */
function sha256Of(hex: string, text = ''): string {
  const most = hex.length + MOST_BYTES_FOR_A_CHARACTER * text.length;
  const bytes = most <= scratch.length ? scratch : Buffer.alloc(most);
  const start = bytes.write(hex, 'hex');
  return hashed('sha256', bytes.subarray(0, start + bytes.write(text, start)));
}

/** RFC 8785: the same text for the same value, whatever the order of its keys. */
export function canonicalJson(value: unknown): string {
  return stringify(value) ?? 'null';
}

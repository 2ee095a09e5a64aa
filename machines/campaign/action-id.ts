import fnv1a from '@sindresorhus/fnv1a';
import { LRUCache } from 'lru-cache';
import type { Proposal } from '../core/command.js';

/** The hash works in BigInts, and most ids are those of the list before. */
const marks = new LRUCache<string, string>({
  maxSize: 4_000_000,
  sizeCalculation: (_mark, text) => text.length + 100,
});

function markOf(text: string): string {
  const known = marks.get(text);
  if (known !== undefined) return known;
  const mark = fnv1a(text, { size: 64 }).toString(36);
  marks.set(text, mark);
  return mark;
}

const SENSE_LENGTH = 6;

/** `type~what` says which action it is. A third part says what it means now, if that can change. */
export function idOf(type: string, { for: doer = '', key = '', fixed = {}, sense }: Proposal): string {
  let what = `${doer} ${key}`;
  for (const field in fixed) {
    const value = fixed[field];
    if (field !== 'revision')
      what += ` ${field}=${typeof value === 'string' ? value : JSON.stringify(value)}`;
  }
  const id = `${type}~${markOf(what)}`;
  return sense === undefined ? id : `${id}~${markOf(sense).slice(-SENSE_LENGTH)}`;
}

export function partsOf(id: string): { type: string; which: string } {
  const [type = '', what = ''] = id.split('~');
  return { type, which: `${type}~${what}` };
}

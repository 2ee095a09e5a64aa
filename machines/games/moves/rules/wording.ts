import { sortedEntries } from '../core/records.js';
import { spelledOut } from '../core/words.js';
import type { Picked } from './flow.js';

const isWord = (value: unknown): value is string | number =>
  typeof value === 'string' || typeof value === 'number';

const inBrackets = (notes: readonly string[]): string => (notes.length > 0 ? ` (${notes.join(', ')})` : '');

/** What an option was filled in with, to follow its title. */
export function particularsOf({ values, ignored }: Picked): string {
  const details = sortedEntries(values).flatMap(([, value]) => [value].flat().filter(isWord).map(String));
  return inBrackets([...details, ...(ignored ? ['ignored'] : [])]);
}

export function pickText(picked: Picked): string {
  return `"${picked.title}"${particularsOf(picked)}`;
}

export function rulingText(ruling: Record<string, unknown>): string {
  const points = sortedEntries(ruling).flatMap(([key, value]) => {
    if (typeof value === 'boolean') return `${value ? '' : 'not '}${spelledOut(key)}`;
    return isWord(value) ? `${spelledOut(key)} ${value}` : [];
  });
  return inBrackets(points);
}

import { isList, isRecord, own } from '../../core/records.js';

/** Every word that stands under this key, at any depth of a move or a pack. */
export function mentionsOf(key: string, value: unknown): string[] {
  if (isList(value)) return value.flatMap((item) => mentionsOf(key, item));
  if (!isRecord(value)) return [];
  const here = own(value, key);
  return [...(typeof here === 'string' ? [here] : []), ...mentionsOf(key, Object.values(value))];
}

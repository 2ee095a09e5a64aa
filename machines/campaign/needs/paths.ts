import type { Fields } from '../../core/command.js';
import { isList, isRecord, own, without } from '../../core/records.js';
import { valueIn } from './part.js';

/** Whether one dotted path is the other, or lies within it. */
export const liesIn = (path: string, outer: string): boolean => `${path}.`.startsWith(`${outer}.`);

/** The same value with another at a path. An index past the end of a list adds to it. */
export function withValueAt(holder: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValueAt(valueIn(holder, key), rest, value);
  if (isRecord(holder) || !/^\d+$/.test(key)) return { ...(isRecord(holder) && holder), [key]: inner };
  return (isList(holder) ? holder : []).toSpliced(Number(key), 1, inner);
}

export function withoutPath(fields: Fields, path: string): Fields {
  const [key = '', ...rest] = path.split('.');
  if (rest.length === 0) return without(fields, key);
  const inner = own(fields, key);
  return isRecord(inner) ? { ...fields, [key]: withoutPath(inner, rest.join('.')) } : fields;
}

/** Only what a value holds at these paths. */
export function keptAt(whole: unknown, paths: readonly string[]): unknown {
  return paths.reduce<unknown>((kept, path) => {
    const keys = path.split('.');
    const value = keys.reduce(valueIn, whole);
    return value === undefined ? kept : withValueAt(kept, keys, value);
  }, {});
}

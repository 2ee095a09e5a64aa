/** Looks up an id without meeting `Object.prototype`, so that `constructor` is an ordinary id. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function without<T>(record: Readonly<Record<string, T>>, key: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}

/** Entries in the order of their keys: Postgres reorders an object's keys, so no rule may lean on them. */
export function sortedEntries<T>(record: Readonly<Record<string, T>>): [string, T][] {
  return Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
}

export function sortedValues<T>(record: Readonly<Record<string, T>>): T[] {
  return sortedEntries(record).map(([, value]) => value);
}

export function keepWhere<T>(
  record: Readonly<Record<string, T>>,
  keep: (value: NoInfer<T>, key: string) => boolean,
): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key, value]) => keep(value, key)));
}

export function mapValues<T, R>(
  record: Readonly<Record<string, T>>,
  change: (value: T, key: string) => R,
): Record<string, R> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** Whether two JSON values say the same, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isRecord(a) || !isRecord(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => sameJson(own(a, key), own(b, key)));
}

/** The same JSON value with its keys sorted, so that it is written alike before and after it has been stored. */
export function inKeyOrder(value: unknown): unknown {
  if (isList(value)) return value.map(inKeyOrder);
  return isRecord(value) ? mapValues(Object.fromEntries(sortedEntries(value)), inKeyOrder) : value;
}

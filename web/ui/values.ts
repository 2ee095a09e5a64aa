export type Fields = Record<string, unknown>;

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? { ...value } : {};
}

/** Those of these fields that have a value. */
export function only(fields: Fields, keys: readonly string[]): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([key, value]) => keys.includes(key) && value !== undefined),
  );
}

export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Where the server takes one or a list, and has kept it as it was written. */
export function oneOrMore(value: unknown): unknown[] {
  return typeof value === 'string' ? [value] : itemsOf(value);
}

/** Unticks these if all of them are ticked, and otherwise ticks them. Where there is room for one, it takes the old one's place. */
export function toggled<Id>(picked: readonly Id[], ids: readonly Id[], room = Infinity): Id[] {
  const others = picked.filter((id) => !ids.includes(id));
  if (ids.every((id) => picked.includes(id))) return others;
  return room === 1 ? [...ids] : [...others, ...ids];
}

/** An effect can hold one, such as `$target`. No control sets it, and no control may lose it. */
export function isReference(value: unknown): boolean {
  return typeof value === 'string' && /^\$[a-z][\w.-]*$/.test(value);
}

export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Typed words as the server spells an id (`city-watch`) or a key (`cityWatch`). */
export function spelled(typed: string, as: 'id' | 'key'): string {
  const words =
    typed
      .normalize('NFKD')
      .replace(/[\p{M}'’]/gu, '')
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  if (as === 'id') return words.join('-');
  return words
    .map((word, place) => (place > 0 ? word.charAt(0).toUpperCase() + word.slice(1) : word))
    .join('');
}

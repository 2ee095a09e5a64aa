export interface Mismatch {
  /** From the top of what was compared to the first place that differs. */
  path: string[];
  expected: unknown;
  actual: unknown;
}

/** An object matches in part, a list item by item and in length, and `null` is absent. */
export function mismatchOf(expected: unknown, actual: unknown, path: string[] = []): Mismatch | undefined {
  const here = { path, expected, actual };
  if (!hasParts(expected)) return expected === (actual ?? null) ? undefined : here;
  if (!hasParts(actual) || lengthOf(expected) !== lengthOf(actual)) return here;

  for (const [key, part] of Object.entries(expected)) {
    const mismatch = mismatchOf(part, partOf(actual, key), [...path, key]);
    if (mismatch) return mismatch;
  }
  return undefined;
}

export function valueAt(whole: unknown, path: string[]): unknown {
  return path.reduce(partOf, whole);
}

export function keysAt(whole: unknown, path: string[]): string[] {
  const value = valueAt(whole, path);
  return hasParts(value) ? Object.keys(value) : [];
}

function partOf(whole: unknown, key: string): unknown {
  return hasParts(whole) && Object.hasOwn(whole, key) ? whole[key] : undefined;
}

function hasParts(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function lengthOf(value: object): number | undefined {
  return Array.isArray(value) ? value.length : undefined;
}

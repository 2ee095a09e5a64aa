export const REFUSAL_CODES = ['invalid', 'forbidden', 'not-found', 'not-now', 'against-rules'] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Why a command is not taken, in the table's words. It is returned, never thrown. */
export class Refusal {
  constructor(
    readonly code: RefusalCode,
    readonly detail: string,
  ) {}
}

/** What a rule says: nothing when it is content. Rules chain with `??`. */
export type Verdict = Refusal | undefined;

export const invalid = (detail: string): Refusal => new Refusal('invalid', detail);
export const forbidden = (detail: string): Refusal => new Refusal('forbidden', detail);
export const notFound = (detail: string): Refusal => new Refusal('not-found', detail);
export const notNow = (detail: string): Refusal => new Refusal('not-now', detail);
export const againstRules = (detail: string): Refusal => new Refusal('against-rules', detail);

/** Judges items in turn, and stops at the first that is refused. */
export function firstRefusal<T>(items: readonly T[], judge: (item: T, index: number) => Verdict): Verdict {
  for (const [index, item] of items.entries()) {
    const refusal = judge(item, index);
    if (refusal) return refusal;
  }
  return undefined;
}

/** Every item's result, or the first refusal among them. */
export function allOrRefusal<T, R>(
  items: readonly T[],
  read: (item: T, index: number) => R | Refusal,
): R[] | Refusal {
  const results: R[] = [];
  for (const [index, item] of items.entries()) {
    const result = read(item, index);
    if (result instanceof Refusal) return result;
    results.push(result);
  }
  return results;
}

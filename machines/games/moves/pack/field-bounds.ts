import { LIMITS } from '../../../core/limits.js';
import { isList, isRecord, own } from '../../../core/records.js';
import type { Field, Fields, Surroundings, Values } from './field.js';

/** A number as it is written, or a stand-in where only play can tell. */
export const fixed = <Otherwise>(
  written: number | string | undefined,
  otherwise: Otherwise,
): number | Otherwise => (typeof written === 'number' ? written : otherwise);

interface Range {
  min: number;
  max: number;
}

function rangeOf({ min = 0, max }: Pick<Field, 'min' | 'max'>, widest: Range, around?: Surroundings): Range {
  const now = (bound?: number | string): number | undefined =>
    typeof bound === 'string' ? around?.numberOf(bound) : bound;
  return { min: now(min) ?? widest.min, max: now(max) ?? widest.max };
}

/** What a number can be. */
export const numbersFor = (field: Field, around?: Surroundings): Range =>
  rangeOf(field, { min: -LIMITS.number, max: LIMITS.number }, around);

/** How many values a set can have. */
export function countsFor(
  { many = {} }: { many?: Pick<Field, 'min' | 'max'> },
  around?: Surroundings,
): Range {
  const { min, max } = rangeOf(many, { min: 0, max: LIMITS.list }, around);
  const asCount = (count: number): number => Math.max(0, Math.min(LIMITS.list, count));
  return { min: asCount(min), max: asCount(max) };
}

export const fitsNothing = (field: Field, around: Surroundings): boolean =>
  [numbersFor(field, around), countsFor(field, around)].some(({ min, max }) => min > max);

export const hasMovingBounds = ({ min, max, many }: Field): boolean =>
  [min, max, many?.min, many?.max].some((bound) => typeof bound === 'string');

/** The first value that is outside its field's present bounds, and what it must be. */
export function beyondBounds(
  fields: Fields,
  values: Values,
  around: Surroundings,
): { key: string; must: string } | undefined {
  for (const [key, field] of Object.entries(fields)) {
    const given = own(values, key);
    for (const group of field.fields ? [given].flat().filter(isRecord) : []) {
      const inner = beyondBounds(field.fields ?? {}, group, around);
      if (inner) return { ...inner, key: `${key}.${inner.key}` };
    }
    if (!hasMovingBounds(field)) continue;
    const must = [
      ...(isList(given) ? missedBound('have', given.length, countsFor(field, around)) : []),
      ...[given]
        .flat()
        .flatMap((value) =>
          typeof value === 'number' ? missedBound('be', value, numbersFor(field, around)) : [],
        ),
    ][0];
    if (must) return { key, must };
  }
  return undefined;
}

function missedBound(verb: string, value: number, { min, max }: Range): string[] {
  if (value < min) return [`must ${verb} at least ${min}`];
  return value > max ? [`must ${verb} at most ${max}`] : [];
}

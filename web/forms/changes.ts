import { type Fields, fieldsOf, isSame } from '../ui/values';
import { sentValue } from './sent-value';
import type { Shape } from './shape/shape';

/** It is sent whole, so a part that is left out of it is gone. */
const REPLACED = 'declaration';

/** Marks what has a value now and no way to lose it, so that emptying it gets a complaint. */
export function holding(shape: Shape, present: unknown): Shape {
  if (sentValue(shape, present) === undefined) return shape;
  if (shape.control === 'amounts') return { ...shape, held: Object.keys(fieldsOf(present)) };
  if (shape.control === 'number' || shape.control === 'text')
    return shape.cleared === undefined ? { ...shape, held: true } : shape;
  if (shape.control !== 'group') return shape;
  const parts = Object.entries(shape.properties ?? {}).map(
    ([field, part]) => [field, field === REPLACED ? part : holding(part, fieldsOf(present)[field])] as const,
  );
  return { ...shape, properties: Object.fromEntries(parts) };
}

function differences(now: unknown, before: unknown): Fields {
  const old = fieldsOf(before);
  return Object.fromEntries(Object.entries(fieldsOf(now)).filter(([key, value]) => !isSame(value, old[key])));
}

/**
 * Sends only what differs from the present, so that it undoes nothing that another seat has changed.
 * The server takes the `merged` fields key by key.
 */
export function changesOf(shape: Shape, values: Fields, present: Fields, merged: string[] = []): Fields {
  const changes = Object.entries(shape.properties ?? {}).flatMap(([field, part]) => {
    const needed = shape.required?.includes(field) ?? false;
    const [now, before] = [sentValue(part, values[field], needed), sentValue(part, present[field])];
    const change = now === undefined && before !== undefined ? part.cleared : now;
    if (change === undefined || (!needed && isSame(now, before))) return [];
    return [[field, merged.includes(field) ? differences(now, before) : change] as const];
  });
  return Object.fromEntries(changes);
}

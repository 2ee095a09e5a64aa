import { z } from 'zod';
import { isList, isRecord, own, sameJson } from '../../core/records.js';

export const changeSchema = z.object({
  path: z.string().describe('Dotted. In a list of things with ids, a thing goes by its id.'),
  from: z.unknown().optional().describe('Absent if it was not there.'),
  to: z.unknown().optional().describe('Absent if it is gone.'),
});
export type Change = z.output<typeof changeSchema>;

const hasId = (item: unknown): item is { id: string } => isRecord(item) && typeof item.id === 'string';

/** What a path can lead into. A list of things with ids is as good as a record of them. */
function partsOf(value: unknown): Record<string, unknown> | undefined {
  if (isRecord(value)) return value;
  if (!isList(value) || !value.every(hasId)) return undefined;
  const parts = Object.fromEntries(value.map((item) => [item.id, item]));
  return Object.keys(parts).length === value.length ? parts : undefined;
}

export function valueAt(value: unknown, path: readonly string[]): unknown {
  return path.reduce((within, key) => own(partsOf(within), key), value);
}

/** The smallest parts in which two JSON values differ. */
export function changesBetween(from: unknown, to: unknown, path: readonly string[] = []): Change[] {
  if (from === to) return [];
  const [before, after] = [partsOf(from), partsOf(to)];
  if (!before || !after) return sameJson(from, to) ? [] : [{ path: path.join('.'), from, to }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changesBetween(own(before, key), own(after, key), [...path, key]),
  );
}

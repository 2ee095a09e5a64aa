import { z } from 'zod';
import { isList, isRecord, own, without } from './records.js';

/** The part of JSON Patch (RFC 6902) that a stream and a rewind use. */
export const operationSchema = z.union([
  z.strictObject({ op: z.enum(['add', 'replace']), path: z.string(), value: z.unknown() }),
  z.strictObject({ op: z.literal('remove'), path: z.string() }),
]);
export type Operation = z.output<typeof operationSchema>;

/**
 * What turns one JSON value into another. It never looks inside a part that both share, and it matches a list's
 * items by id, in linear time, which the libraries do not. Equal values give no operation, shared or not.
 */
export function patchBetween(before: unknown, after: unknown): Operation[] {
  const patch: Operation[] = [];
  compare(before, after, '', patch);
  return patch;
}

function compare(before: unknown, after: unknown, path: string, patch: Operation[]): void {
  if (before === after) return;
  if (before === undefined) patch.push({ op: 'add', path, value: after });
  else if (after === undefined) patch.push({ op: 'remove', path });
  else if (isList(before) && isList(after)) compareLists(before, after, path, patch);
  else if (isRecord(before) && isRecord(after)) compareRecords(before, after, path, patch);
  else patch.push({ op: 'replace', path, value: after });
}

type Fields = Record<string, unknown>;

/** The keys are sorted, so that a rewind logs the same patch whether or not its states came from the database. */
function compareRecords(before: Fields, after: Fields, path: string, patch: Operation[]): void {
  const changed = Object.keys(after).filter((key) => own(before, key) !== after[key]);
  const gone = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  for (const key of [...changed, ...gone].sort())
    compare(own(before, key), own(after, key), pathTo(path, key), patch);
}

function pathTo(path: string, key: string): string {
  return `${path}/${/[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;
}

/** Items with no id all look alike, so they are matched in their order. */
function identityOf(item: unknown): unknown {
  if (isRecord(item)) return typeof item.id === 'string' ? item.id : undefined;
  return isList(item) ? undefined : (item ?? null);
}

/** How far past a place in the list an item's match is. */
function distancesIn(list: unknown[]): (item: unknown, from: number) => number {
  let places: Map<unknown, number> | undefined;
  return (item, from) => {
    places ??= new Map(list.map((one, place) => [identityOf(one), place]));
    const place = places.get(identityOf(item)) ?? -1;
    return place < from ? Infinity : place - from;
  };
}

/** Where the lists part, the item that has moved further is taken out, or put in. */
function compareLists(before: unknown[], after: unknown[], path: string, patch: Operation[]): void {
  const [inBefore, inAfter] = [distancesIn(before), distancesIn(after)];
  let [from, to] = [0, 0];
  while (from < before.length && to < after.length) {
    const [was, is] = [before[from], after[to]];
    if (identityOf(was) === identityOf(is)) {
      if (was !== is) compare(was ?? null, is ?? null, `${path}/${to}`, patch);
      from++;
      to++;
    } else if (inAfter(was, to) >= inBefore(is, from)) {
      patch.push({ op: 'remove', path: `${path}/${to}` });
      from++;
    } else patch.push({ op: 'add', path: `${path}/${to++}`, value: is ?? null });
  }
  for (; from < before.length; from++) patch.push({ op: 'remove', path: `${path}/${to}` });
  for (; to < after.length; to++) patch.push({ op: 'add', path: `${path}/${to}`, value: after[to] ?? null });
}

/** The value after a patch that was made for it. It shares every part that the patch does not touch. */
export function patched<Value>(value: Value, patch: readonly Operation[]): Value;
export function patched(value: unknown, patch: readonly Operation[]): unknown {
  return patch.reduce((whole, operation) => {
    const [, ...keys] = operation.path
      .split('/')
      .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    return changedAt(whole, keys, operation);
  }, value);
}

function changedAt(whole: unknown, [key, ...deeper]: string[], operation: Operation): unknown {
  if (key === undefined) return 'value' in operation ? operation.value : undefined;
  const [adds, removes] = ['add', 'remove'].map((op) => deeper.length === 0 && operation.op === op);
  if (isRecord(whole) && (adds || Object.hasOwn(whole, key)))
    return removes ? without(whole, key) : { ...whole, [key]: changedAt(own(whole, key), deeper, operation) };

  const index = /^\d+$/.test(key) ? Number(key) : Infinity;
  if (!isList(whole) || index > whole.length - (adds ? 0 : 1))
    throw new Error(`There is nothing to ${operation.op} at ${operation.path}.`);
  return removes
    ? whole.toSpliced(index, 1)
    : whole.toSpliced(index, adds ? 0 : 1, changedAt(whole[index], deeper, operation));
}

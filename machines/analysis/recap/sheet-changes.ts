import { isList, isRecord, own, sameJson } from '../../core/records.js';
import type { Sheet } from '../../core/sheet.js';
import { listed, quoted, signed, spelledOut, titled } from '../../core/words.js';

/** How a sheet differs, in words. It goes by the shape of the values, so it reads any game's part. */
export function sheetChanges(before: Sheet, after: Sheet): string[] {
  return fieldsChanged({ ...before }, { ...after }, titled);
}

function fieldsChanged(
  before: Record<string, unknown>,
  after: Record<string, unknown>,
  labelOf: (key: string) => string,
): string[] {
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changed(labelOf(key), own(before, key), own(after, key)),
  );
}

function changed(label: string, from: unknown, to: unknown): string[] {
  if (sameJson(from, to)) return [];
  if (isList(from) || isList(to)) return itemsChanged(label, isList(from) ? from : [], isList(to) ? to : []);
  if (isRecord(from) && isRecord(to)) return fieldsChanged(from, to, (key) => `${label}, ${spelledOut(key)}`);
  return [`${label}: ${wordsFor(from)} → ${wordsFor(to)}`];
}

function itemsChanged(label: string, before: readonly unknown[], after: readonly unknown[]): string[] {
  const unmatched = [...before];
  const gained: unknown[] = [];
  const within = after.flatMap((item) => {
    const index = unmatched.findIndex((other) => identityOf(other) === identityOf(item));
    if (index >= 0) return changed(`${label}, ${nameOf(item)}`, unmatched.splice(index, 1)[0], item);
    gained.push(item);
    return [];
  });
  const told = (verb: string, items: unknown[]): string[] =>
    items.length > 0 ? [`${label}: ${verb} ${listed(items.map(nameOf))}`] : [];
  return [...told('gained', gained), ...told('lost', unmatched), ...within];
}

function identityOf(item: unknown): unknown {
  return (isRecord(item) ? item.id : undefined) ?? nameOf(item);
}

/** A thing in a list goes by its name or, failing that, by its value as a bonus, or the first text in it. */
function nameOf(item: unknown): string {
  if (isRecord(item) && typeof item.value === 'number' && !item.name && !item.id) {
    const terms = Object.entries(item).flatMap(([key, field]) =>
      typeof field === 'string' ? [` (${spelledOut(key)} ${spelledOut(field)})`] : [],
    );
    return signed(item.value) + terms.join('');
  }
  const name =
    isRecord(item) && [item.name, ...Object.values(item)].find((field) => typeof field === 'string');
  return wordsFor(name || item);
}

function wordsFor(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'number') return String(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (isList(value)) return listed(value.map(nameOf)) || 'none';
  if (!isRecord(value)) return 'none';
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `(${fields.map(([key, field]) => `${spelledOut(key)} ${wordsFor(field)}`).join(', ')})`;
}

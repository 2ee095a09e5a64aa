import { isList, isRecord, own, sameJson, sortedEntries } from '../../core/records.js';
import type { Sheet } from '../../core/sheet.js';
import { capitalised, listed, quoted, signed, spelledOut } from '../../core/words.js';

/** One way in which a value has changed, with the words that lead to it. */
export interface Difference {
  place: string[];
  text: string;
  /** Absent where things came into a list or left it. */
  values?: { from: unknown; to: unknown };
}

export const sheetDifferences = (before: Sheet, after: Sheet): Difference[] =>
  changed([], { ...before }, { ...after });

export const placeText = ([field = '', ...rest]: readonly string[]): string =>
  [capitalised(field), ...rest].join(', ');

/** How a sheet differs, a line for each thing. It goes by the shape of the values, so it reads any game's part. */
export function sheetChanges(before: Sheet, after: Sheet): string[] {
  return sheetDifferences(before, after).map(({ place, text }) => `${placeText(place)}: ${text}`);
}

/** What came, went or changed inside one list or part of a sheet. The order of its keys has no say. */
export function changesWithin(from: unknown, to: unknown): string[] {
  return changed([], from ?? (isRecord(to) ? {} : undefined), to)
    .map(({ place, text }) => (place.length > 0 ? `${place.join(', ')}: ${text}` : text))
    .sort();
}

function changed(place: string[], from: unknown, to: unknown): Difference[] {
  if (sameJson(from, to) || (from === undefined && (to === false || to === 0))) return [];
  if (isList(from) || isList(to)) return itemsChanged(place, isList(from) ? from : [], isList(to) ? to : []);
  if (!isRecord(from) || !isRecord(to))
    return [{ place, text: `${wordsFor(from)} → ${wordsFor(to)}`, values: { from, to } }];
  return Object.keys({ ...from, ...to }).flatMap((key) =>
    changed([...place, spelledOut(key)], own(from, key), own(to, key)),
  );
}

function itemsChanged(place: string[], before: readonly unknown[], after: readonly unknown[]): Difference[] {
  const unmatched = [...before];
  const identities = before.map(identityOf);
  const gained: unknown[] = [];
  const within = after.flatMap((item) => {
    const index = identities.indexOf(identityOf(item));
    if (index < 0) {
      gained.push(item);
      return [];
    }
    identities.splice(index, 1);
    return changed([...place, nameOf(item)], unmatched.splice(index, 1)[0], item);
  });
  const told = (verb: string, items: unknown[]): Difference[] =>
    items.length > 0 ? [{ place, text: `${verb} ${listed(items.map(nameOf))}` }] : [];
  return [...told('gained', gained), ...told('lost', unmatched), ...within];
}

function identityOf(item: unknown): unknown {
  return (isRecord(item) ? item.id : undefined) ?? nameOf(item);
}

/** A thing in a list goes by its name or, failing that, by its value as a bonus, or the first text in it. */
function nameOf(item: unknown): string {
  if (isRecord(item) && typeof item.value === 'number' && !item.name && !item.id) {
    const terms = sortedEntries(item).flatMap(([key, field]) =>
      typeof field === 'string' ? [` (${spelledOut(key)} ${spelledOut(field)})`] : [],
    );
    return signed(item.value) + terms.join('');
  }
  const name =
    isRecord(item) && [item.name, ...Object.values(item)].find((field) => typeof field === 'string');
  return wordsFor(name || item);
}

/** A cost as a sheet keeps it. Its braces are for programs. */
const SYMBOLS = /^(\{\w+\})+$/;

export function wordsFor(value: unknown): string {
  if (typeof value === 'string')
    return quoted(SYMBOLS.test(value) ? value.slice(1, -1).replaceAll('}{', ' ') : value);
  if (typeof value === 'number') return String(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (isList(value)) return listed(value.map(nameOf)) || 'none';
  if (!isRecord(value)) return 'none';
  const fields = sortedEntries(value).filter(([, field]) => field !== undefined);
  return `(${fields.map(([key, field]) => `${spelledOut(key)} ${wordsFor(field)}`).join(', ')})`;
}

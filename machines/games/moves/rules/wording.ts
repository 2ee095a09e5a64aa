import { isList, isRecord, sortedEntries } from '../../../core/records.js';
import { listed, signed, spelledOut, stopped, titled } from '../../../core/words.js';
import type { MoveFlow, Picked } from './flow.js';

const isWord = (value: unknown): value is string | number =>
  typeof value === 'string' || typeof value === 'number';

const inBrackets = (notes: readonly string[]): string => (notes.length > 0 ? ` (${notes.join(', ')})` : '');

/** The value of a choice is an id, such as `immediate-attention`. */
const choiceText = (value: string | number): string =>
  /^[a-z]+(-[a-z0-9]+)+$/.test(String(value)) ? spelledOut(String(value)) : String(value);

/** What an option was filled in with, to follow its title. */
export function particularsOf({ values, ignored }: Picked): string {
  const details = sortedEntries(values).flatMap(([, value]) => [value].flat().filter(isWord).map(choiceText));
  return inBrackets([...details, ...(ignored ? ['ignored'] : [])]);
}

export function pickText(picked: Picked): string {
  return `"${picked.title}"${particularsOf(picked)}`;
}

export function rulingText(ruling: Record<string, unknown>): string {
  const points = sortedEntries(ruling).flatMap(([key, value]) => {
    if (typeof value === 'boolean') return `${value ? '' : 'not '}${spelledOut(key)}`;
    return isWord(value) ? `${spelledOut(key)} ${value}` : [];
  });
  return inBrackets(points);
}

/** Each value that says anything, by the name of its field. */
export function valueLines(values: Record<string, unknown>): string[] {
  return Object.entries(values).flatMap(([key, value]) => {
    const words = inWords(value);
    return words ? `${titled(key)}: ${words}` : [];
  });
}

function inWords(value: unknown): string {
  if (isList(value)) return value.map(inWords).join(', ');
  if (isRecord(value)) return valueLines(value).join('; ');
  return isWord(value) ? String(value) : value === true ? 'yes' : '';
}

/** A declaration's sentence, which ends in its player's own words if there are any. */
export function saying(declaration: string, text: string | undefined): string {
  return stopped(
    text === undefined ? declaration : `${declaration.trimEnd().replace(/\.$/, '')}: ${text.trim()}`,
  );
}

/** A roll's dice, what is added to them, and the total. */
export function rollText({
  dice,
  kept,
  modifiers,
  total,
  working,
  named = {},
  pooled,
}: NonNullable<MoveFlow['roll']>): string {
  const lines = modifiers.map(({ value, reason }) => `${signed(value)} ${reason}`);
  const faces = working ?? kept.join(' + ') + (kept.length < dice.length ? ` (of ${dice.join(', ')})` : '');
  const sum = pooled ? `a pool of ${lines.join(', ')} gives ${faces}` : [faces, ...lines].join(', ');
  const others = sortedEntries(named).map(
    ([name, values]) => `${spelledOut(name)} ${listed(values.map(String)) || 'none'}`,
  );
  return `${sum} = ${total}${others.length > 0 ? ` (${others.join('; ')})` : ''}`;
}

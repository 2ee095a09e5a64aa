import { invalidAt } from '../../core/parse.js';
import { isList } from '../../core/records.js';
import { allOrRefusal, type Refusal } from '../../core/refusal.js';
import { folded, listed, quoted, sameWords } from '../../core/words.js';
import type { Need } from './need.js';

export const isBlank = (value: unknown): boolean => typeof value === 'string' && value.trim() === '';

const FLAGS = new Map([
  ...['true', 'yes', 'y', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', 'off', '0'].map((word) => [word, false] as const),
]);

function readFlag({ path }: Need, typed: string): boolean | Refusal {
  return FLAGS.get(folded(typed)) ?? invalidAt([path], `${quoted(typed)} is neither yes nor no`);
}

function readNumber({ path }: Need, typed: string): number | Refusal {
  const digits = typed.trim().replace('−', '-');
  return /^[+-]?\d{1,15}(\.\d+)?$/.test(digits)
    ? Number(digits)
    : invalidAt([path], `${quoted(typed)} is not a number`);
}

function choiceCalled({ path, choices = [] }: Need, typed: string): string | Refusal | undefined {
  if (choices.some(({ id }) => id === typed)) return typed;
  const ids = choices.flatMap(({ id, title }) => (sameWords(title, typed) ? id : []));
  if (ids.length > 1) return invalidAt([path], `${quoted(typed)} could be ${listed(ids.map(quoted), 'or')}`);
  return ids[0] ?? choices.find(({ id }) => sameWords(id, typed))?.id;
}

function readOne(need: Need, value: unknown): unknown {
  if (typeof value !== 'string' && typeof value !== 'number') return value;
  const typed = String(value);
  if (need.kind === 'flag') return readFlag(need, typed);
  if (need.kind === 'number' || need.kind === 'numbers') return readNumber(need, typed);
  // What is none of the choices goes on as it is. The rules know more names, and say why they refuse one.
  return choiceCalled(need, typed) ?? typed.trim();
}

function itemsIn(need: Need, value: unknown): unknown[] {
  if (isList(value)) return value;
  if (typeof value !== 'string' || choiceCalled(need, value) !== undefined) return [value];
  return value.split(need.kind === 'numbers' ? /[\s,]/ : /[\n,]/);
}

/** Reads a value as a chat form gives it, by its need's kind. One that is JSON of that kind already stays as it is. */
export function readValue(need: Need, value: unknown): unknown {
  if (value === null) return null;
  if (['texts', 'numbers', 'choices'].includes(need.kind)) {
    const items = itemsIn(need, value).filter((item) => !isBlank(item));
    return allOrRefusal(items, (item) => readOne(need, item));
  }
  // A chat's menu gives a list, even of one.
  return readOne(need, isList(value) && value.length === 1 ? value[0] : value);
}

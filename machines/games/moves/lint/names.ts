import { mapValues, own } from '../../core/records.js';
import { rolled } from '../flow.js';
import { isRolled, type Move } from '../pack/compile.js';
import type { Fields } from '../pack/field.js';
import type { Ask } from '../pack/format.js';

/** What a `$reference` can go on to, word by word. Under `ANY`, every word may be right. */
export interface Names {
  [name: string]: Names | typeof ANY;
}
export const ANY = 'any';

const plain = (names: readonly string[]): Names => Object.fromEntries(names.map((name) => [name, {}]));

export function namesOfFields(fields: Fields): Names {
  return mapValues(fields, (field) => namesOfFields(field.many ? {} : (field.fields ?? {})));
}

export const OF_A_CHARACTER: Names = { actor: {}, sheet: ANY };

export function namesBeforeRoll(move: Move): Names {
  return {
    ...OF_A_CHARACTER,
    ...plain(['target', 'bond', 'payer', 'attacked']),
    helpers: plain(move.helpers.map(({ role }) => role)),
    declaration: { ...namesOfFields(move.declaration), ...plain(move.recall ? [move.recall.field] : []) },
    recalled: { id: {}, ruling: ANY },
    ruling: namesOfFields(move.ruling),
  };
}

/** Two bands may use one id for asks or options with different fields. */
function merged(entries: readonly [string, Names][]): Names {
  const all = new Map<string, Names>();
  for (const [id, names] of entries) all.set(id, Object.assign(all.get(id) ?? {}, names));
  return Object.fromEntries(all);
}

function namesOfAnswer(ask: Ask): Names {
  if (ask.type === 'hard-move') return plain(['text']);
  if (ask.type === 'answer') return { text: {}, ...namesOfFields(ask.fields) };
  const fields = ask.options.flatMap((option) => Object.entries(namesOfFields(option.fields)));
  return { ...Object.fromEntries(fields), ...plain(['id', 'title']) };
}

/** What is known once the dice have fallen, and these asks are answered. */
export function namesAfter(move: Move, asks: readonly Ask[]): Names {
  const options = asks.flatMap((ask) => ('options' in ask ? ask.options : []));
  return {
    ...namesBeforeRoll(move),
    ...(isRolled(move) && { roll: plain(Object.keys(rolled)), flags: plain(Object.keys(move.flags)) }),
    picked: merged(options.map(({ id, fields }) => [id, namesOfFields(fields)])),
    answers: merged(asks.map((ask) => [ask.id, namesOfAnswer(ask)])),
  };
}

export interface WrongTurn {
  index: number;
  known: string[];
}

/** The first word of a reference that leads nowhere. */
export function wrongTurn(names: Names, words: readonly string[], index = 0): WrongTurn | undefined {
  const word = words[index];
  if (word === undefined) return undefined;
  const next = own(names, word);
  if (next === undefined) return { index, known: Object.keys(names) };
  return next === ANY ? undefined : wrongTurn(next, words, index + 1);
}

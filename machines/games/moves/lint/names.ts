import { mapValues, own } from '../../../core/records.js';
import { rolled } from '../rules/flow.js';
import { isRolled, type Move } from '../pack/compile.js';
import type { Fields } from '../pack/field.js';
import type { Ask } from '../pack/format.js';
import { idsOf } from '../pack/structure.js';

/** What a `$reference` can go on to, word by word. Under `ANY`, every word may be right. */
export interface Names {
  [name: string]: Names | typeof ANY;
}
export const ANY = 'any';

const plain = (names: readonly string[]): Names => Object.fromEntries(names.map((name) => [name, {}]));

/** Stands for a character, under whom is all of a sheet. */
const A_SHEET: Names = {};

/** The names that can be only one of some words. */
const choices = new WeakMap<Names, string[]>();

function oneOf(words: string[]): Names {
  const names = {};
  choices.set(names, words);
  return names;
}

export function choicesAt(names: Names, words: readonly string[]): string[] | undefined {
  const end = words.reduce<Names | typeof ANY | undefined>(
    (at, word) => (at === ANY ? at : own(at, word)),
    names,
  );
  return typeof end === 'object' ? choices.get(end) : undefined;
}

export function namesOfFields(fields: Fields): Names {
  return mapValues(fields, ({ type, of, fields: parts = {} }) => {
    if (type === 'character') return A_SHEET;
    return of
      ? oneOf(of.map((entry) => (typeof entry === 'string' ? entry : entry.id)))
      : namesOfFields(parts);
  });
}

const characters = (names: readonly string[]): Names =>
  Object.fromEntries(names.map((name) => [name, A_SHEET]));

export const OF_A_CHARACTER = characters(['actor', 'sheet']);

export function namesBeforeRoll(move: Move): Names {
  return {
    ...OF_A_CHARACTER,
    ...characters(['target', 'payer']),
    ...plain(['bond', 'attacked']),
    helpers: characters(move.helpers.map(({ role }) => role)),
    declaration: { ...namesOfFields(move.declaration), ...plain(move.recall ? [move.recall.field] : []) },
    recalled: { id: {}, ruling: ANY },
    ruling: namesOfFields(move.ruling),
  };
}

/** What a roll's dice may depend on. */
export function namesAtRoll(move: Move): Names {
  return { ...namesBeforeRoll(move), modifier: {}, flags: plain(Object.keys(move.flags)) };
}

/** What a band's condition may read. */
export function namesInBands(move: Move): Names {
  const dice = plain(Object.keys(move.namedDice ?? {}));
  return { ...namesAtRoll(move), dice, roll: plain(['total', 'dice', 'kept']) };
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
  return { ...Object.fromEntries(fields), id: {}, title: {} };
}

/** What is known once the dice have fallen, and these asks are answered. */
export function namesAfter(move: Move, asks: readonly Ask[]): Names {
  const options = asks.flatMap((ask) => ('options' in ask ? ask.options : []));
  return {
    ...namesBeforeRoll(move),
    ...(isRolled(move) && {
      ...namesInBands(move),
      roll: { ...plain(Object.keys(rolled)), band: oneOf(idsOf(move.bands)) },
    }),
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
  return next === ANY || next === A_SHEET ? undefined : wrongTurn(next, words, index + 1);
}

/** How many of a reference's words it takes to reach a character, if it does. */
export function wordsToSheet(names: Names, words: readonly string[], index = 0): number | undefined {
  if (names === A_SHEET) return index;
  const next = own(names, words[index] ?? '');
  return typeof next === 'object' ? wordsToSheet(next, words, index + 1) : undefined;
}

import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import { LIMITS } from './limits.js';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

export function listed(items: readonly string[], word: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${word} ${items.slice(-1).join('')}`;
}

/** Ends a text as a sentence, unless its writer did. */
export function stopped(text: string): string {
  const trimmed = text.trimEnd();
  return /\p{Sentence_Terminal}["'”’)]?$|…$/u.test(trimmed) ? trimmed : `${trimmed}.`;
}

/** An id or a key as words: `studyPoints` and `study-points` give `study points`. */
export function spelledOut(key: string): string {
  return key
    .replace(/([a-z0-9])([A-Z])/g, '$1 $2')
    .replaceAll('-', ' ')
    .toLowerCase();
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function titled(key: string): string {
  return capitalised(spelledOut(key));
}

/** All that `normalize` may have to put in order. The two letters are half-width sound marks, which become marks. */
const MARK = String.raw`(?:(?!\u034F)[\p{M}\uFF9E\uFF9F])`;
const LONG_RUN = new RegExp(`${MARK}{30}(?=${MARK})`, 'gu');

/**
 * `normalize` sorts each run of combining marks, in quadratic time. So a run that is longer than any script needs is
 * broken up by a grapheme joiner, as in Unicode's stream-safe format.
 */
const inShortRuns = (text: string): string => text.replace(LONG_RUN, '$&\u034F');

/** The names in a list are each compared with many others. */
function cached(formOf: (text: string) => string): (text: string) => string {
  const forms = new LRUCache<string, string>({
    max: 20_000,
    maxSize: 2_000_000,
    sizeCalculation: (form, text) => form.length + text.length + 1,
    memoMethod: formOf,
  });
  return (text) => forms.memo(text);
}

/**
 * A text without its case and spacing. Going through upper case folds `ß` and final sigma too. Stored glyphs are in
 * this form, and stored events are folded by it, so it must never change. Rules compare by `folded`.
 */
export const caseless = cached((text) =>
  inShortRuns(text)
    .normalize('NFKC')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC'),
);

/** The form in which typed words are compared: whichever quotes, dashes and unseen marks the keyboard put in. */
export const folded = cached((text) =>
  caseless(text)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    // An acute accent that stood alone is by now a space and a combining mark.
    .replace(/[‘’‚‛ʼʻʹ′`‹›]| \u0301/g, "'")
    .replace(/[“”„‟«»]|''/g, '"')
    .replace(/[\p{Pd}−]+/gu, '-')
    .replace(/ +/g, ' ')
    .trim(),
);

/** What the members of a group have in common: "Gnoll" for "Gnoll 3". */
export const withoutNumber = (name: string): string => name.replace(/ \d+$/, '');

export function sameWords(a: string, b: string): boolean {
  return folded(a) === folded(b);
}

/**
 * The thing that typed words mean. An old campaign may hold two whose names differ only in their punctuation, so the
 * one that is spelt as typed comes first.
 */
export function findMeant<T>(
  things: readonly T[] | undefined,
  fits: (thing: T, form: (text: string) => string) => boolean,
): T | undefined {
  const alike = things?.filter((thing) => fits(thing, folded)) ?? [];
  return alike.find((thing) => fits(thing, caseless)) ?? alike[0];
}

export function findNamed<T extends { name: string }>(
  things: readonly T[] | undefined,
  name: string,
): T | undefined {
  return findMeant(things, (thing, form) => form(thing.name) === form(name));
}

export function findWord(words: readonly string[] | undefined, typed: string): string | undefined {
  return findMeant(words, (word, form) => form(word) === form(typed));
}

/** An id made from a name, or from `fallback` if the name has no Latin letters. A number follows it if it is taken. */
export function freshId(name: string, fallback: string, taken: (id: string) => boolean): string {
  const letters = inShortRuns(name)
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  const stem =
    letters
      .slice(0, LIMITS.id - 16)
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? fallback;
  let id = stem;
  for (let number = 2; taken(id); number++) id = `${stem}-${number}`;
  return id;
}

export function shortened(text: string, length = 80): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

export function quoted(text: string): string {
  return `"${shortened(text)}"`;
}

export function nearest(typed: string, known: readonly string[]): string | undefined {
  const wanted = typed.slice(0, LIMITS.name).toLowerCase();
  const scored = known.map((word) => {
    const candidate = word.slice(0, LIMITS.name).toLowerCase();
    const abbreviates = wanted.length > 2 && candidate.includes(wanted);
    const score = abbreviates ? 1 : distance(wanted, candidate);
    // A slip is seldom in the first letter.
    return { word, score, strays: Number(candidate[0] !== wanted[0]) };
  });
  const [best] = scored.sort(
    (a, b) => a.score - b.score || a.strays - b.strays || (a.word < b.word ? -1 : 1),
  );
  const mostSlips = wanted.length <= 3 ? 1 : wanted.length / 2;
  return best && best.score <= mostSlips ? best.word : undefined;
}

const MOST_LISTED = 30;

/** What would work in place of a word that is not known. */
export function whatWouldWork(typed: string, known: readonly string[]): string {
  const near = nearest(typed, known);
  const told = (word: string): string => shortened(word, LIMITS.name);
  if (near) return `Did you mean "${told(near)}"?`;
  if (known.length === 0) return 'There is none to name.';
  const more = known.length > MOST_LISTED ? ', …' : '.';
  return `Use one of: ${known.slice(0, MOST_LISTED).map(told).join(', ')}${more}`;
}

export const withArticle = (thing: string): string => `${/^[aeiou]/i.test(thing) ? 'an' : 'a'} ${thing}`;

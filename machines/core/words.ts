import { distance } from 'fastest-levenshtein';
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

/** The form in which typed words are compared. Going through upper case folds `ß` and final sigma too. */
export function folded(text: string): string {
  return text
    .normalize('NFKC')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC');
}

export function sameWords(a: string, b: string): boolean {
  return folded(a) === folded(b);
}

/** An id made from a name, or from `fallback` if the name has no Latin letters. A number follows it if it is taken. */
export function freshId(name: string, fallback: string, taken: (id: string) => boolean): string {
  const letters = name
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
    const candidate = word.toLowerCase();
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
  if (near) return `Did you mean "${near}"?`;
  if (known.length === 0) return 'There is none to name.';
  const more = known.length > MOST_LISTED ? ', …' : '.';
  return `Use one of: ${known.slice(0, MOST_LISTED).join(', ')}${more}`;
}

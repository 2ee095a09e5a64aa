import type { Path } from '../../../machines/core/parse.js';
import { isList, isRecord } from '../../../machines/core/records.js';
import { MAX_SIZE } from '../packs/check-pack.js';
import { readDraft } from '../yaml/yaml-draft.js';

/** Stands in for the word at the cursor. It is good as an id, a key or a reference, and near to no name. */
export const MARK = 'zqxzqxzq';

export interface Word {
  /** The line up to the word, and from its end. */
  before: string;
  typed: string;
  after: string;
}

export interface Cursor {
  /** The pack, with the mark in the word's place. */
  pack: unknown;
  /** Of the value that has the mark in it, or of the mapping that has it for a key. */
  path: Path;
  isKey: boolean;
}

export function wordAt(line: string, column: number): Word {
  let [start, end] = [Math.min(column - 1, line.length), Math.min(column - 1, line.length)];
  while (/[\w-]/.test(line.charAt(start - 1))) start--;
  while (/[\w-]/.test(line.charAt(end))) end++;
  return { before: line.slice(0, start), typed: line.slice(start, end), after: line.slice(end) };
}

function find(value: unknown, path: Path): Omit<Cursor, 'pack'> | undefined {
  if (typeof value === 'string') return value.includes(MARK) ? { path, isKey: false } : undefined;
  if (!isList(value) && !isRecord(value)) return undefined;
  for (const [key, part] of isList(value) ? value.entries() : Object.entries(value)) {
    const found = key === MARK ? { path, isKey: true } : find(part, [...path, key]);
    if (found) return found;
  }
  return undefined;
}

/** Where in the pack a word stands, if `mark` is written for it on line number `line`. */
export function cursorAt(
  lines: readonly string[],
  line: number,
  word: Word,
  mark = MARK,
): Cursor | undefined {
  const pack = readDraft(lines.with(line - 1, word.before + mark + word.after).join('\n'), MAX_SIZE);
  const found = find(pack, []);
  return found && { pack, ...found };
}

import { z } from 'zod';
import type { Reading } from '../../../machines/core/game.js';
import { isRecord } from '../../../machines/core/records.js';
import { linesOf } from '../yaml/yaml-file.js';
import { type Cursor, cursorAt, MARK, type Word, wordAt } from './cursor.js';
import { fitting, type Form, formsAt, formsUnder, partOf, typeOf } from './forms.js';
import { knownNames, withPart } from './known-names.js';
import { manualPage, REFERENCES_PAGE } from './manual-pages.js';

const hintSchema = z.object({
  word: z.string(),
  text: z.string().describe('What to write for it, such as a key with its colon.'),
  help: z.string().optional(),
  manual: z.string().describe('A page of the manual, as a path under `docs`.'),
});
type Hint = z.output<typeof hintSchema>;

export const hintsSchema = z
  .object({
    column: z.int().describe('Where the word at that place begins. It may be empty.'),
    endColumn: z.int(),
    options: z.array(hintSchema).describe("All that can take the word's place, whatever is typed so far."),
    current: hintSchema.optional().describe('The option that the word already is.'),
  })
  .meta({ id: 'PackHints' });
export type Hints = z.output<typeof hintsSchema>;

export interface HintsAsked {
  text: string;
  line: number;
  column: number;
}

const helpOf = (forms: readonly Form[]): string | undefined =>
  forms.map(({ rule }) => rule.description).find(Boolean);

/** Effects, conditions and asks, each written as the start of a mapping. */
function kindsOf(forms: readonly Form[], { path }: Cursor, written: (type: string) => string): Hint[] {
  return forms.flatMap((form) => {
    const word = typeOf(form);
    if (word === undefined) return [];
    const help = helpOf([form, ...formsUnder([form], 'type')]);
    return { word, text: written(word), help, manual: manualPage(path, form) };
  });
}

function keysAt(reading: Reading, cursor: Cursor, { typed, after }: Word): Hint[] {
  const { pack, path } = cursor;
  const holder = path.reduce(partOf, pack);
  const hasColon = /^["']?\s*:/.test(after);
  const forms = fitting(formsAt(pack, path), typed === 'type' && { type: partOf(holder, MARK) });
  const written = (key: string): string => (hasColon ? key : `${key}: `);
  // Until a mapping has its `type`, nothing tells which other keys it takes.
  const isUndecided = forms.filter(typeOf).length > 1;
  const keys = forms.flatMap((form) =>
    (isUndecided && typeOf(form) ? ['type'] : Object.keys(form.rule.properties ?? {})).map((key) => ({
      word: key,
      text: written(key),
      help: isUndecided && key === 'type' ? 'Which kind it is.' : helpOf(formsUnder([form], key)),
      manual: manualPage([...path, key], form),
    })),
  );
  const names = keys.length > 0 ? [] : knownNames(reading, pack, path);
  return [
    ...[...keys, ...names.map((word) => ({ word, text: written(word), manual: manualPage(path) }))].filter(
      ({ word }) => !isRecord(holder) || !Object.hasOwn(holder, word),
    ),
    ...(isUndecided && !hasColon ? kindsOf(forms, cursor, (type) => `type: ${type}`) : []),
  ];
}

function valuesAt(reading: Reading, cursor: Cursor): Hint[] {
  const { pack, path } = cursor;
  // A word among others is prose, or a part of an expression.
  if (path.reduce(partOf, pack) !== MARK) return [];
  const holders = formsAt(pack, path.slice(0, -1));
  if (path.at(-1) === 'type' && holders.some(typeOf)) return kindsOf(holders, cursor, (type) => type);
  const forms = formsAt(pack, path);
  const words = forms.flatMap(({ rule }) => (rule.type === 'boolean' ? [true, false] : (rule.enum ?? [])));
  const about = { help: helpOf(forms), manual: manualPage(path, holders.at(-1)) };
  return [
    ...[...words.map(String), ...knownNames(reading, pack, path)].map((word) => ({
      word,
      text: word,
      ...about,
    })),
    ...kindsOf(forms, cursor, (type) => `{ type: ${type} }`),
  ];
}

/** The reference is put to lint alone, since the expression or the text round it may be only half written. */
function referencesAt(reading: Reading, { pack, path, isKey }: Cursor, stem: string): Hint[] {
  if (isKey) return [];
  // Lint lets any word pass under `$sheet`, which is the same sheet as `$actor`.
  const alone = `${stem.replace('{', '').replace(/^\$sheet\./, () => '$actor.')}${MARK}`;
  const asked = (probe: string): readonly string[] => knownNames(reading, withPart(pack, path, probe), path);
  const plain = asked(stem.startsWith('{') ? `{${alone}}` : alone);
  // Where dice are wanted, lint reads nothing that has none.
  const names = plain.length > 0 ? plain : asked(`(${alone})d6`);
  return names.map((word) => ({ word, text: word, manual: REFERENCES_PAGE }));
}

function optionsAt(reading: Reading, lines: readonly string[], line: number, word: Word): Hint[] {
  const stem = /\{?\$(?:[\w-]+\.)*$/.exec(word.before.slice(-200))?.[0];
  const standsAlone = /^[ -]*$/.test(word.before) && word.after.trim() === '';
  const asKey = standsAlone ? cursorAt(lines, line, word, `${MARK}:`) : undefined;
  const keys = asKey?.isKey ? keysAt(reading, asKey, word) : [];
  if (keys.length > 0) return keys;
  const cursor = cursorAt(lines, line, word);
  if (!cursor) return [];
  if (stem !== undefined) return referencesAt(reading, cursor, stem);
  return cursor.isKey ? keysAt(reading, cursor, word) : valuesAt(reading, cursor);
}

/** Keys and kinds come from the pack schema, and names from lint. */
export function hintsAt(reading: Reading, { text, line, column }: HintsAsked): Hints {
  const lines = linesOf(text);
  const word = wordAt(lines[line - 1] ?? '', column);
  const all = line > lines.length ? [] : optionsAt(reading, lines, line, word);
  const options = [...new Map(all.map((hint) => [hint.word, hint])).values()];
  const start = word.before.length + 1;
  const current = options.find((hint) => hint.word === word.typed);
  return { column: start, endColumn: start + word.typed.length, options, current };
}

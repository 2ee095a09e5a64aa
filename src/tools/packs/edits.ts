import { z } from 'zod';
import { nearest } from '../../../machines/core/words.js';
import type { Span } from '../yaml/yaml-file.js';
import type { Finding } from './finding.js';

export const editSchema = z.strictObject({
  line: z.int().min(1),
  column: z.int().min(1),
  endColumn: z.int().min(1),
  text: z.string().describe('What takes the place of that stretch of the line.'),
});
export type Edit = z.output<typeof editSchema>;

const MEANT = /Did you mean (?:"([^"]+)"|(\$\S+))\?/;
const NAMED = /"([^"]+)"|(\$[\w.-]*\w)/g;
const IN_A_WORD = /[\w-]/;

const indentOf = (line: string): number => line.search(/\S|$/);

/** The columns at which `word` stands whole. */
function columnsOf(word: string, line: string): number[] {
  const columns: number[] = [];
  for (let at = line.indexOf(word); at >= 0; at = line.indexOf(word, at + 1))
    if (!IN_A_WORD.test(line.charAt(at - 1) + line.charAt(at + word.length))) columns.push(at + 1);
  return columns;
}

/** What a finding's "Did you mean" comes to: the word that its message names gives way to the one that its fix does. */
export function editOfFinding(finding: Finding, lines: readonly string[]): Edit | undefined {
  const [, word, reference] = MEANT.exec(finding.fix) ?? [];
  const text = word ?? reference;
  if (text === undefined) return undefined;
  const named = Array.from(finding.message.matchAll(NAMED), ([whole, inner]) => inner ?? whole);
  const typed = nearest(text, named) ?? named.at(-1);
  if (typed === undefined || typed === text) return undefined;
  const edit = (line: number, column: number): Edit => ({
    line,
    column,
    endColumn: column + typed.length,
    text,
  });

  const first = lines[finding.line - 1] ?? '';
  const found = columnsOf(typed, first).filter((at) => at >= finding.column && at < finding.endColumn);
  // A finding spans a key and its value, and the same word may be in both.
  const column = finding.path.endsWith(typed) ? found[0] : found.at(-1);
  if (column !== undefined) return edit(finding.line, column);

  // Of a text that runs over several lines, it spans only the first.
  for (const [index, line] of lines.slice(finding.line).entries()) {
    if (line.trim() && indentOf(line) <= indentOf(first)) break;
    const [later] = columnsOf(typed, line);
    if (later !== undefined) return edit(finding.line + index + 1, later);
  }
  return undefined;
}

/** Writes another number at the end of a span, such as `version: 1`. */
export function editOfNumber(span: Span, number: number, lines: readonly string[]): Edit | undefined {
  const { line, column, endColumn } = span;
  const digits = /: *(\d+)$/.exec(lines[line - 1]?.slice(column - 1, endColumn - 1) ?? '')?.[1];
  return digits ? { line, column: endColumn - digits.length, endColumn, text: String(number) } : undefined;
}

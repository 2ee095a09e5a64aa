import { type Document, LineCounter, parseDocument } from 'yaml';
import { FileFault } from '../../platform/text/file-fault.js';
import { readTextFile } from '../../platform/text/text-file.js';
import { checkBounds } from './yaml-bounds.js';
import { cutTexts } from './yaml-cuts.js';
import { type Explained, explainFault } from './yaml-faults.js';
import { locate, type Offsets, offsetsOf, type Path } from './yaml-places.js';
import { unclosedQuote } from './yaml-quotes.js';
import { excessOfTokens } from './yaml-tokens.js';

export type { Path };

/** A stretch of one line. All count from 1, and `endColumn` is just past its last character. */
export interface Span {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface YamlFile {
  file: string;
  /** Plain JSON data. */
  value: unknown;
  /** The line of what stands at `path`, or else of the nearest thing that holds it. */
  lineOf: (path: Path) => number;
  spanOf: (path: Path, within?: Offsets) => Span;
  /** What is good YAML, but probably not what its writer meant. */
  doubts: { span: Span; explained: Explained }[];
}

/** Text that cannot be read as JSON data. */
export class YamlFault extends FileFault {
  constructor(
    file: string,
    readonly span: Span,
    readonly explained: Explained,
  ) {
    super(file, span.line, `${explained.message} ${explained.fix}`);
  }
}

/** With no tags but JSON's, a date or `no` stays the text that was typed. */
const JSON_DATA = { schema: 'core', resolveKnownTags: false, stringKeys: true, merge: true } as const;

/** Values and characters of text, with every alias written out. */
const MAX_SIZE = 4_000_000;

export async function readYamlFile(file: string): Promise<YamlFile> {
  return parseYaml(file, await readTextFile(file));
}

/** The parser makes an `Error` of every stray mark, and their stacks would cost more than all else. */
export function documentOf(text: string, lineCounter?: LineCounter): Document {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parseDocument(text, { ...JSON_DATA, lineCounter, prettyErrors: false, uniqueKeys: false });
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** A `---` with nothing after it would open a second document, but it is meant to close the first. */
function withoutClosingRule(lines: readonly string[]): string[] {
  const last = lines.findLastIndex((line) => !/^(---)?\s*(#.*)?$/.test(line));
  return lines.map((line, index) => (index > last && line.startsWith('---') ? '' : line));
}

export const linesOf = (text: string): string[] => text.replace(/^\uFEFF+/, '').split(/\r\n?|\n/);

/** Reads YAML, and so JSON too. Throws a `YamlFault` that names `file` and the line. */
export function parseYaml(file: string, text: string, maxSize = MAX_SIZE): YamlFile {
  const lineCounter = new LineCounter();
  const lines = linesOf(text);

  function spanAt([start, end]: Offsets): Span {
    const { line: counted, col } = lineCounter.linePos(start);
    const [line, column] = counted === 0 ? [1, 1] : [counted, col];
    const endColumn = Math.min(column + end - start, (lines[line - 1]?.length ?? 0) + 1);
    return { line, column, endLine: line, endColumn: Math.max(column + 1, endColumn) };
  }

  const plain = withoutClosingRule(lines).join('\n');
  const excess = excessOfTokens(plain, maxSize);
  if (excess) {
    const { line } = excess;
    throw new YamlFault(file, { line, column: 1, endLine: line, endColumn: 2 }, excess.fault);
  }
  const document = documentOf(plain, lineCounter);
  const error = document.errors[0] ?? document.warnings[0];
  if (error) {
    const open = unclosedQuote(plain, error.pos[0]);
    if (open) throw new YamlFault(file, spanAt(open.at), open.fault);
    const span = spanAt(error.pos);
    throw new YamlFault(file, span, explainFault(error, lines[span.line - 1] ?? ''));
  }
  const targets = checkBounds(document.contents, maxSize, (node, fault) => {
    throw new YamlFault(file, spanAt(offsetsOf(node)), fault);
  });

  const spanOf = (path: Path, within?: Offsets): Span =>
    spanAt(locate(document.contents, targets, path, within));
  const doubts = cutTexts(document, plain).map(({ at, fault }) => ({ span: spanAt(at), explained: fault }));
  const value: unknown = document.toJS({ maxAliasCount: -1 });
  return { file, value, lineOf: (path) => spanOf(path).line, spanOf, doubts };
}

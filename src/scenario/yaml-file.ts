import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { FileFault } from './file-fault.js';
import { readTextFile } from './text-file.js';
import { checkBounds } from './yaml-bounds.js';
import { explainFault } from './yaml-faults.js';

export type Path = readonly PropertyKey[];

export interface YamlFile {
  file: string;
  /** Plain JSON data. */
  value: unknown;
  /** The line of what stands at `path`, or else of the nearest thing that holds it. */
  lineOf: (path: Path) => number;
}

/** With no tags but JSON's, a date or `no` stays the text that was typed. */
const JSON_DATA = { schema: 'core', resolveKnownTags: false, stringKeys: true, merge: true } as const;

export async function readYamlFile(file: string): Promise<YamlFile> {
  return parseYaml(file, await readTextFile(file));
}

/** Reads YAML, and so JSON too. Throws a `FileFault` that names `file` and the line. */
export function parseYaml(file: string, text: string): YamlFile {
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;

  const lines = text.split(/\r\n?|\n/);
  const document = parseDocument(lines.join('\n'), {
    ...JSON_DATA,
    lineCounter,
    prettyErrors: false,
  });
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const line = lineAt(error.pos[0]);
    throw new FileFault(file, line, explainFault(error, lines[line - 1] ?? ''));
  }
  checkBounds(document.contents, (node, fault) => {
    throw new FileFault(file, lineAt(node.range?.[0]), fault);
  });

  return {
    file,
    value: document.toJS({ maxAliasCount: -1 }),
    lineOf: (path) => lineAt(offsetOf(document, path)),
  };
}

function offsetOf(document: Document, path: Path): number | undefined {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0];
  for (const key of path) {
    const { start, value } = childOf(isAlias(node) ? node.resolve(document) : node, key);
    if (!isNode(start)) break;
    offset = start.range?.[0];
    node = value;
  }
  return offset;
}

function childOf(node: unknown, key: PropertyKey): { start?: unknown; value?: unknown } {
  if (isSeq(node)) return { start: node.items[Number(key)], value: node.items[Number(key)] };
  if (!isMap(node)) return {};
  const pair = node.items.find((item) => isScalar(item.key) && item.key.value === String(key));
  return { start: pair?.key, value: pair?.value };
}

import {
  type Alias,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  type YAMLMap,
} from 'yaml';
import { type Explained, explained } from './yaml-faults.js';

const MAX_ALIASES = 5_000;
/** A value costs far more to build than a character does. */
export const SIZE_OF_VALUE = 8;

const tooBig = (message: string): Explained => ({ message, fix: 'Repeat less.', tooBig: true });

/**
 * Calls `refuse` at the first node that keeps a document from being JSON of a sane size. It measures
 * aliases without expanding them; the parser's own limit counts them, but not the text that they repeat.
 * Gives the node that each alias stands for.
 */
export function checkBounds(
  root: unknown,
  maxSize: number,
  refuse: (node: Node, fault: Explained) => never,
): Map<Alias, Node> {
  const targets = new Map<Alias, Node>();
  const anchors = new Map<string, Node>();
  const sizes = new Map<Node, number>();
  let size = 0;

  function sizeOf(alias: Alias): number {
    const anchored = anchors.get(alias.source);
    if (!anchored)
      refuse(
        alias,
        explained(`*${alias.source} has no &${alias.source} before it.`, 'Add the anchor, or quote this.'),
      );
    if (targets.set(alias, anchored).size > MAX_ALIASES)
      refuse(alias, tooBig(`A file may use at most ${MAX_ALIASES} aliases.`));
    return (
      sizes.get(anchored) ??
      refuse(alias, explained(`*${alias.source} stands inside itself.`, 'Write it out.'))
    );
  }

  function checkPair({ key, value }: Pair): void {
    if (!isScalar(key)) return;
    // YAML reads `{ wounds:2 }` as the key "wounds:2" with a null, which nobody means.
    if (value === null) {
      refuse(
        key,
        explained(
          `"${String(key.value)}" has no value.`,
          'Put a space after a colon, and quote text with a comma.',
        ),
      );
    }
    if (key.source !== '<<' || key.type !== 'PLAIN') return;
    const resolved = (node: unknown): unknown => (isAlias(node) ? anchors.get(node.source) : node);
    const merged = resolved(value);
    const sources = isSeq(merged) ? merged.items.map(resolved) : [merged];
    if (!sources.every(isMap))
      refuse(key, explained('<< merges a mapping, or a list of mappings.', 'Give it one.'));
  }

  /** The parser can do this too, but it compares every key with every other. */
  function checkKeys({ items }: YAMLMap): void {
    const seen = new Set<unknown>();
    for (const { key } of items) {
      if (!isScalar(key) || key.source === '<<') continue;
      if (seen.has(key.value)) refuse(key, explained('This key is given twice.', 'Keep one.'));
      seen.add(key.value);
    }
  }

  function measure(node: unknown): void {
    if (isPair(node)) {
      [node.key, node.value].forEach(measure);
      checkPair(node);
    }
    if (!isNode(node)) return;

    const before = size;
    if (node.anchor) anchors.set(node.anchor, node);
    size += isAlias(node) ? sizeOf(node) : SIZE_OF_VALUE;
    if (isMap(node)) checkKeys(node);
    if (isCollection(node)) node.items.forEach(measure);
    if (isScalar(node) && typeof node.value === 'string') size += node.value.length;
    if (isScalar(node) && typeof node.value === 'number' && !Number.isFinite(node.value)) {
      refuse(
        node,
        explained(
          `${node.source ?? node.value} is not a number that JSON can hold.`,
          'Quote it if it is text.',
        ),
      );
    }
    if (size > maxSize) refuse(node, tooBig('With its aliases written out, this file is too large.'));
    if (node.anchor) sizes.set(node, size - before);
  }

  measure(root);
  return targets;
}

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
} from 'yaml';

const MAX_ALIASES = 5_000;
/** Values and characters of text, with every alias written out. */
const MAX_SIZE = 4_000_000;
/** A value costs far more to build than a character does. */
const SIZE_OF_VALUE = 8;

/**
 * Calls `refuse` at the first node that keeps a document from being JSON of a sane size. It measures
 * aliases without expanding them; the parser's own limit counts them, but not the text that they repeat.
 */
export function checkBounds(root: unknown, refuse: (node: Node, fault: string) => never): void {
  const anchors = new Map<string, Node>();
  const sizes = new Map<Node, number>();
  let aliases = 0;
  let size = 0;

  function sizeOf(alias: Alias): number {
    const anchored = anchors.get(alias.source);
    if (!anchored) refuse(alias, `*${alias.source} has no &${alias.source} before it.`);
    if (++aliases > MAX_ALIASES) refuse(alias, `A file may use at most ${MAX_ALIASES} aliases.`);
    return sizes.get(anchored) ?? refuse(alias, `*${alias.source} stands inside itself.`);
  }

  function checkPair({ key, value }: Pair): void {
    if (!isScalar(key)) return;
    // YAML reads `{ wounds:2 }` as the key "wounds:2" with a null, which nobody means.
    if (value === null) {
      refuse(
        key,
        `"${String(key.value)}" has no value. Put a space after a colon, and quote text with a comma.`,
      );
    }
    if (key.source !== '<<' || key.type !== 'PLAIN') return;
    const resolved = (node: unknown): unknown => (isAlias(node) ? anchors.get(node.source) : node);
    const merged = resolved(value);
    const sources = isSeq(merged) ? merged.items.map(resolved) : [merged];
    if (!sources.every(isMap)) refuse(key, '<< merges a mapping, or a list of mappings.');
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
    if (isCollection(node)) node.items.forEach(measure);
    if (isScalar(node) && typeof node.value === 'string') size += node.value.length;
    if (isScalar(node) && typeof node.value === 'number' && !Number.isFinite(node.value)) {
      refuse(
        node,
        `${node.source ?? node.value} is not a number that JSON can hold. Quote it if it is text.`,
      );
    }
    if (size > MAX_SIZE) refuse(node, 'With its aliases written out, this file is too large. Repeat less.');
    if (node.anchor) sizes.set(node, size - before);
  }

  measure(root);
}

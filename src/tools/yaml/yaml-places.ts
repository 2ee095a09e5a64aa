import { type Alias, isAlias, isMap, isNode, isScalar, isSeq, type Node } from 'yaml';

export type Path = readonly PropertyKey[];

/** From the first offset up to the second. */
export type Offsets = readonly [number, number];

export const offsetsOf = (node: unknown): Offsets =>
  isNode(node) && node.range ? [node.range[0], node.range[1]] : [0, 0];

interface Child {
  start: unknown;
  value: unknown;
}

/** Where a part of a scalar's text is written. One with escapes or line breaks is not written as it reads. */
function offsetsIn(node: unknown, [from, to]: Offsets): Offsets | undefined {
  if (!isScalar(node) || typeof node.value !== 'string') return undefined;
  const quotes = node.type === 'PLAIN' ? 0 : 1;
  const [start, end] = offsetsOf(node);
  const fits = end - start === node.value.length + 2 * quotes;
  return fits ? [Math.min(start + quotes + from, end - 1), Math.min(start + quotes + to, end)] : undefined;
}

/** Where the thing at `path` is written, or else the nearest thing that holds it. */
export function locate(
  root: unknown,
  targets: ReadonlyMap<Alias, Node>,
  path: Path,
  within?: Offsets,
): Offsets {
  const resolved = (node: unknown): unknown => (isAlias(node) ? targets.get(node) : node);

  function childOf(holder: unknown, step: PropertyKey): Child | undefined {
    const node = resolved(holder);
    const item = isSeq(node) && node.items[Number(step)];
    if (!isMap(node)) return item ? { start: item, value: item } : undefined;
    const pair = node.items.find(({ key }) => isScalar(key) && key.value === String(step));
    if (pair) return { start: pair.key, value: pair.value };
    const merged = resolved(node.items.find(({ key }) => isScalar(key) && key.source === '<<')?.value);
    return (isSeq(merged) ? merged.items : [merged]).map((source) => childOf(source, step)).find(Boolean);
  }

  let found: Child = { start: root, value: root };
  for (const step of path) {
    const child = childOf(found.value, step);
    if (!child) break;
    found = child;
  }
  const inside = within && offsetsIn(resolved(found.value), within);
  if (inside) return inside;
  const [start, end] = offsetsOf(found.start);
  return [start, isScalar(found.value) ? Math.max(end, offsetsOf(found.value)[1]) : end];
}

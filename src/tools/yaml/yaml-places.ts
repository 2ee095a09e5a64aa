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

/** Where the thing at `path` is written, or else the nearest thing that holds it. */
export function locate(root: unknown, targets: ReadonlyMap<Alias, Node>, path: Path): Offsets {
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
  const [start, end] = offsetsOf(found.start);
  return [start, isScalar(found.value) ? Math.max(end, offsetsOf(found.value)[1]) : end];
}

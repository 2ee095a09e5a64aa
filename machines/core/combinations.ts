/** Every way to take so many of these, beginning with the first ones. */
export function* combinations<T>(items: readonly T[], count: number): Iterable<T[]> {
  if (count === 0) {
    yield [];
    return;
  }
  for (const [index, item] of items.slice(0, items.length - count + 1).entries())
    for (const rest of combinations(items.slice(index + 1), count - 1)) yield [item, ...rest];
}

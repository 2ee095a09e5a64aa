import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 2;

/**
 * The same items, with a turn for other requests whenever they and their reader have had a slice of time.
 * Awaiting an item that is already in memory lets nothing else run.
 */
export async function* paced<Item>(items: AsyncIterable<Item> | Iterable<Item>): AsyncGenerator<Item, void> {
  let began = performance.now();
  for await (const item of items) {
    yield item;
    if (performance.now() - began < SLICE_MS) continue;
    await nextTurn();
    began = performance.now();
  }
}

import { afterEach, expect, it, vi } from 'vitest';
import { paced } from './paced.js';

afterEach(() => vi.restoreAllMocks());

it.each([
  ['between slow items', 50, [1, 'other', 2, 3]],
  ['only after quick ones', 0, [1, 2, 3]],
])('lets other work in %s', async (_when, msAnItem, expected) => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const order: unknown[] = [];
  setImmediate(() => order.push('other'));
  for await (const item of paced([1, 2, 3])) {
    order.push(item);
    now += msAnItem;
  }
  expect(order).toEqual(expected);
});

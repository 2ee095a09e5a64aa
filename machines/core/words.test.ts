import { expect, it } from 'vitest';
import { nearest } from './words.js';

it.each([
  ['wonud', ['bond', 'wound'], 'wound'],
  ['svh', ['svg', 'dot'], 'svg'],
  ['png', ['svg', 'dot'], undefined],
  ['force', ['force-your-way', 'forge'], 'force-your-way'],
])('takes %s, among %j, for %s', (typed, known, meant) => {
  expect(nearest(typed, known)).toBe(meant);
});

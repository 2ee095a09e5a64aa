import { expect, it } from 'vitest';
import { costText } from './cost-text';

it.each([
  [1, 1, 'Oil: 1'],
  [0, 2, 'Oil: 0 to 2'],
  [-3, -3, 'Oil: gain 3'],
  [-3, 0, 'Oil: gain 0 to 3'],
  [-1, 2, 'Oil: from gaining 1 to losing 2'],
])('words a cost of %i to %i', (best, worst, text) => {
  expect(costText({ title: 'Oil', best, worst })).toBe(text);
});

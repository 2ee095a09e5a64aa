import { expect, it } from 'vitest';
import { costText, percent, shareOf } from './chance';

it.each([
  ['5/12', '41.7%'],
  ['0/1', '0%'],
  ['1/1', '100%'],
  ['1/46656', '<0.1%'],
  ['46655/46656', '>99.9%'],
  [`1/${10n ** 400n}`, '<0.1%'],
  [`${10n ** 400n + 1n}/${4n * 10n ** 400n}`, '25.0%'],
])('reads a fraction as a percentage (%#)', (fraction, text) => {
  expect(percent(shareOf(fraction))).toBe(text);
});

it.each([
  [1, 1, 'Oil: 1'],
  [0, 2, 'Oil: 0 to 2'],
  [-3, -3, 'Oil: gain 3'],
  [-3, 0, 'Oil: gain 0 to 3'],
  [-1, 2, 'Oil: from gaining 1 to losing 2'],
])('words a cost of %i to %i', (best, worst, text) => {
  expect(costText({ title: 'Oil', best, worst })).toBe(text);
});

import { expect, it } from 'vitest';
import { percent, shareOf } from './chance';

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

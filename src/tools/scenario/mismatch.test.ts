import { expect, it } from 'vitest';
import { mismatchOf } from './mismatch.js';

it.each([
  ['an object in part', { a: 1 }, { a: 1, b: 2 }],
  ['each item of a list in part', [{ a: 1 }], [{ a: 1, b: 2 }]],
  ['null with what is absent', { a: null }, {}],
  ['null with what is only inherited', { constructor: null }, {}],
])('matches %s', (_rule, expected, actual) => {
  expect(mismatchOf(expected, actual)).toBeUndefined();
});

it.each([
  ['a list of another length', { a: [1] }, { a: [1, 2] }, ['a']],
  ['a list in another order', [1, 2], [2, 1], ['0']],
  ['a list with an object', [], {}, []],
  ['an object with what is absent', { a: {} }, {}, ['a']],
  ['null with zero', { a: { b: null } }, { a: { b: 0 } }, ['a', 'b']],
  ['text with a number', '1', 1, []],
])('does not match %s', (_rule, expected, actual, path) => {
  expect(mismatchOf(expected, actual)?.path).toEqual(path);
});

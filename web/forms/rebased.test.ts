import { expect, it } from 'vitest';
import { rebased } from './rebased';

const [soaked, dazed, burnt] = ['Soaked', 'Dazed', 'Burnt'].map((name) => ({ name }));

it.each([
  ['two amounts', { a: 1, b: 1 }, { a: 5, b: 1 }, { a: 1, b: 0 }, { a: 5, b: 0 }],
  ['one amount twice', { a: 1 }, { a: 5 }, { a: 0 }, { a: 5 }],
  ['an emptied field', { a: 1, b: 1 }, { b: 1 }, { a: 1, b: 2 }, { b: 2 }],
  ['two additions', [soaked], [soaked, dazed], [soaked, burnt], [soaked, dazed, burnt]],
  ['two removals', [soaked, dazed, burnt], [dazed, burnt], [soaked, dazed], [dazed]],
  [
    'one item twice',
    [{ id: 'x', a: 1 }],
    [{ id: 'x', a: 2 }],
    [{ id: 'x', a: 1, b: 3 }],
    [{ id: 'x', a: 2, b: 3 }],
  ],
  ['cards that are alike', ['R'], ['R', 'R'], ['R', 'G'], ['R', 'R']],
])('joins an edit and a change at the table: %s', (_, before, edited, now, joined) => {
  expect(rebased(before, edited, now)).toEqual(joined);
});

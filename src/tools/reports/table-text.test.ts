import { expect, it } from 'vitest';
import { tableText } from './table-text.js';

it('lines up cells of several lines, with a rule between rows if asked', () => {
  const rows = [
    ['a', ['one', 'two\ttoo']],
    ['灯り', ''],
  ];
  const ruled = [
    '┌──────┬─────────┐',
    '│ Pick │ Does    │',
    '├──────┼─────────┤',
    '│ a    │ one     │',
    '│      │ two too │',
    '├──────┼─────────┤',
    '│ 灯り │         │',
    '└──────┴─────────┘',
  ];
  expect(tableText(['Pick', 'Does'], rows, true)).toBe(ruled.join('\n'));
  expect(tableText(['Pick', 'Does'], rows)).toBe(ruled.toSpliced(5, 1).join('\n'));
});

it('wraps a long text that has no spaces, and loses none of it', () => {
  const lines = tableText(['Pick'], [['灯'.repeat(50)]]).split('\n');
  expect(lines.slice(3, -1).map((line) => line.match(/灯/g)?.length)).toEqual([22, 22, 6]);
});

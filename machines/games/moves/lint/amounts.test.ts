import { expect, it } from 'vitest';
import { packWith } from '../../../../test/support/readings.js';
import { rules } from '../../../../test/support/rules.js';
import { lintPack } from './lint.js';

const faultsIn = (amount: string) =>
  lintPack(rules, packWith({ miss: { effects: [{ type: 'wound', amount }] } }), []).faults;

it.each([
  '500d6',
  '101d6',
  '60d6 + $sheet.armor + 60d8',
  '500d($sheet.damage)',
  '($sheet.armor)d6 + 500d6',
  'if($target, 500d6, 1)',
  'd(2000 * 2000)',
])('refuses the amount %s, which cannot be thrown', (amount) => {
  expect(faultsIn(amount)).toMatchObject([
    { severity: 'error', code: 'bad-value', message: expect.stringContaining('at most') },
  ]);
});

it.each(['100d6', '(200 - $sheet.armor)d6', 'if($target, 60d6, 60d8)'])('passes %s, which can', (amount) => {
  expect(faultsIn(amount)).toEqual([]);
});

import { expect, it } from 'vitest';
import { rules } from '../../../../test/support/rules.js';
import { effectText } from './effect-text.js';

it.each([
  [{ type: 'wound' }, 'Take 1 Wound'],
  [{ type: 'wound', amount: 2, when: '$ruling.highlyAmbitious' }, 'Take 2 Wounds, if highly ambitious'],
  [{ type: 'heal', to: '$helpers.lens' }, 'The lens: heal all Wounds'],
  [{ type: 'damage', to: '$target', from: '$actor', plus: 1 }, 'The target: take damage +1 from you'],
  [{ type: 'spend', resource: 'lampOil', amount: '$declaration.oil' }, 'Spend [oil] Lamp oil'],
  [{ type: 'mark', name: 'Owes {$option.whom}' }, 'Mark "Owes [whom]"'],
  [{ type: 'forward', move: 'defend' }, 'Take +1 Forward to Defend'],
  [{ type: 'lose-sanity', unless: '$picked.evade' }, 'Lose 1 Sanity, unless "evade" was picked'],
  [{ type: 'wound', when: { type: 'has', resource: 'materials' } }, 'Take 1 Wound, if you have materials'],
  [
    { type: 'wound', when: { type: 'has-role', role: 'old-hand', of: '$target' } },
    'Take 1 Wound, if the target has the role "old hand"',
  ],
  [
    { type: 'wound', when: ['$flags.a', { any: ['$flags.b', '$flags.c'] }] },
    'Take 1 Wound, if a and (b or c)',
  ],
  [{ type: 'raise-alarm', amount: 2, loud: true, where: 'here' }, 'Raise 2 Alarm (loud, where here)'],
  [{ type: 'constructor' }, 'Constructor'],
])('says %j', (effect, text) => {
  expect(effectText(rules, effect)).toBe(text);
});

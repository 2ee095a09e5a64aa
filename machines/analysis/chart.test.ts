import { expect, it } from 'vitest';
import { rules } from '../../test/support/rules.js';
import { chartOf } from './catalogue.js';
import type { Chart } from './chart.js';

const chart = (id: string) => chartOf(rules, id) as Chart;
const from = ({ transitions }: Chart, state: string) =>
  transitions
    .filter((transition) => transition.from === state)
    .map(({ trigger, to }) => `${trigger} > ${to}`);

it('draws the automatic step from the total to each band', () => {
  expect(from(chart('force-your-way'), 'band')).toEqual([
    'auto > resolved',
    'auto > choose.mixed.price',
    'auto > choose.miss.hard-move',
    'move.cancel > cancelled',
  ]);
});

it('shows that an ask can be skipped', () => {
  expect(from(chart('strike-in-combat'), 'choose.strong.edge')).toEqual([
    'move.choose > choose.strong.reprisal',
    'move.choose > resolved',
    'move.cancel > cancelled',
  ]);
});

it('lists the commands that a step of the fight allows, apart from its transitions', () => {
  const fight = chart('combat-round');
  const allowedAt = (state: string) =>
    fight.allowed.filter((way) => way.from === state).map(({ trigger }) => trigger);
  expect(fight.transitions.filter((way) => way.from === way.to)).toEqual([]);
  expect(allowedAt('resolve.clash')).toEqual(
    ['roll', 'add', 'remove', 'reveal', 'sustain', 'release'].map((verb) => `combat.${verb}`),
  );
  expect([allowedAt('resolve.turn'), allowedAt('ended')]).toEqual([[], []]);
});

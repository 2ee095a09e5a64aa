import { expect, it } from 'vitest';
import { rules } from '../../test/support/rules.js';
import { chartOf } from './catalogue.js';
import type { Chart } from './chart.js';
import { mermaidOf } from './mermaid.js';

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

it("keeps a pack's words from becoming Mermaid syntax", () => {
  const states = [{ id: 'a', title: 'x" as y\n%%{init}%% <b>', final: false }];
  const text = mermaidOf({ id: 'm', title: 'M', initial: 'a', states, transitions: [] });
  expect(text).toContain('state "x#34; as y#10;#37;#37;#123;init#125;#37;#37; #60;b#62;" as s0');
});

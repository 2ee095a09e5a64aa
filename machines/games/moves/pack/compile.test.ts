import { expect, it } from 'vitest';
import { ada, choose, declare, roll } from '../../../../test/support/academy.js';
import { campaign } from '../../../../test/support/given.js';
import { Refusal } from '../../../core/refusal.js';
import { compilePack } from './compile.js';

const done = { text: 'Done.' };
const options = [{ id: 'slip', title: 'Slip', effects: [{ type: 'lose', resource: 'grip', amount: 2 }] }];
const climb = {
  id: 'force-your-way',
  name: 'Climb',
  attributes: ['nerve'],
  outcomes: {
    strong: done,
    mixed: { ...done, asks: [{ type: 'choose', id: 'price', title: 'Pay', options }] },
    miss: done,
  },
};
const pack = (fields: object = {}) => ({
  id: 'cliffs',
  version: 1,
  name: 'Cliffs',
  moves: [climb],
  ...fields,
});
const bands = (...ranges: string[]) => ({
  bands: ['strong', 'mixed', 'miss'].map((id, i) => ({ id, range: ranges[i] })),
});

it("plays a campaign's own pack on the same machine, in place of a built-in move", () => {
  campaign({ packs: [pack()] })
    .when(
      ada({ attributes: { nerve: 1 }, resources: { grip: 3 } }),
      declare('force-your-way'),
      roll(3, 3),
      choose('slip'),
    )
    .sheet('ada', { resources: { grip: 1 } });
});

it.each([
  [bands('11+', '7-9', '6-'), /bands\[0\].range: no band covers a total of 10/],
  [bands('9+', '7–9', '6-'), /"strong" overlaps "mixed" on a total of 9/],
  [bands('10-12', '7-9', '6-'), /no band covers totals of 13 or more/],
  [bands(`10${' '.repeat(200_000)}!`, '7 - 9', ' 6 - '), /^bands\[0\].range[^;]*$/],
  [{ moves: [climb, climb] }, /moves\[1\].id.*twice/],
  [
    { moves: [{ ...climb, outcomes: { strong: done, mixed: done } }] },
    /moves\[0\].outcomes: the band "miss"/,
  ],
  [{ moves: [{ ...climb, atributes: [] }] }, /moves\[0\].*"attributes"/],
])('refuses a pack that could not be played: %#', (fields, detail) => {
  expect(compilePack(pack(fields))).toEqual(new Refusal('invalid', expect.stringMatching(detail)));
});

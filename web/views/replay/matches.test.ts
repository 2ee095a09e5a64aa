import { expect, it } from 'vitest';
import { matchesIn } from './matches';

it.each([
  ['Ada takes 1 Wound.', '1 wound', ['1 Wound']],
  ['Osric takes 1 Wound.', 'wound Osric’s', ['Osric', 'Wound']],
  ['Ogrémoch wakes.', 'ogremoch', ['Ogrémoch']],
  ['Nomads met Ada.', 'ad ada', ['Ada']],
  ['The gate falls.', '"gate falls"', ['gate', 'falls']],
  ['竜が門を壊す', '門', ['門']],
])('marks in %j what %j found', (text, search, marked) => {
  expect(matchesIn(text, search).map(({ start, end }) => text.slice(start, end))).toEqual(marked);
});

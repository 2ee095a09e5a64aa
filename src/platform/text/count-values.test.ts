import { expect, it } from 'vitest';
import { holdsMoreValues } from './count-values.js';

it.each([
  ['[1,22,3]', 4],
  ['[[[1]]]', 4],
  ['[ {}, [ ] ]', 3],
  ['{"a":{"b":1},"c":2}', 4],
  ['["[,{\\",,,"]', 2],
])('counts in %s %i values', (json, values) => {
  expect([holdsMoreValues(json, values - 1), holdsMoreValues(json, values)]).toEqual([true, false]);
});

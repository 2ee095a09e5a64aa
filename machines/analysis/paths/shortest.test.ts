import { expect, it } from 'vitest';
import { rules } from '../../../test/support/rules.js';
import { chartOf, machinesOf } from '../catalogue.js';
import { type Chart, waysOf } from '../chart.js';
import { pathsThroughEach } from './shortest.js';

it.each(machinesOf(rules).map(({ id }) => id))('walks unbroken to every transition of %s', (id) => {
  const chart = chartOf(rules, id) as Chart;
  const paths = pathsThroughEach(chart);
  expect(paths.map((path) => path.at(-1))).toEqual(waysOf(chart));
  expect(new Set(waysOf(chart).map((way) => way.id)).size).toBe(paths.length);
  for (const path of paths)
    expect(path.map(({ from }) => from)).toEqual([chart.initial, ...path.slice(0, -1).map(({ to }) => to)]);
});

it('goes straight to Heavy, without Fast and Measured', () => {
  const paths = pathsThroughEach(chartOf(rules, 'combat-round') as Chart);
  const path = paths.find((steps) => steps.at(-1)!.id === 'resolve.track.heavy:combat.advance:carryForward');
  expect(path!.map(({ to }) => to)).toEqual(['readTheScene', 'resolve.track.heavy', 'carryForward']);
});

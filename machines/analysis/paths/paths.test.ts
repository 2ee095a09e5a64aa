import { expect, it } from 'vitest';
import { lamplighters } from '../../../test/support/lamplighters.js';
import { answered, choice, option, packWith, readingWith } from '../../../test/support/readings.js';
import { AUTO, isPassing, nodeAt } from '../../core/machine.js';
import { chartOf, findMachine, machinesOf } from '../catalogue.js';
import { type ChartTransition, waysOf } from '../chart.js';
import { pathsOf } from './paths.js';
import { PATH_LIMITS, pathsSchema } from './schema.js';

const night = readingWith(lamplighters);
const paths = (machine: string, reading = night) => pathsSchema.parse(pathsOf(reading, { machine }));

/** The sets of picks on the ways through a band. */
const picksIn = (machine: string, band: string, reading = night) => [
  ...new Set(
    paths(machine, reading)
      .paths.filter((path) => path.end === 'resolved' && path.band?.id === band)
      .map(({ picks }) => picks.map(({ id }) => id).join(' ')),
  ),
];

it.each(machinesOf(night.rules, night.state).map(({ id }) => id))('%s: unbroken paths cover it', (id) => {
  const chart = answered(chartOf(night.rules, id, night.state));
  const machine = answered(findMachine(night, id));
  const canBeTaken = (way: ChartTransition) => way.trigger === AUTO || !isPassing(nodeAt(machine, way.from));
  const found = paths(id);
  expect(found.truncated).toBe(false);
  for (const { steps } of found.paths)
    expect(steps.map(({ from }) => from)).toEqual([chart.initial, ...steps.slice(0, -1).map(({ to }) => to)]);
  const steps = [...found.paths.flatMap((path) => path.steps), ...found.loops];
  expect(new Set(steps.map(({ transition }) => transition))).toEqual(
    new Set(
      waysOf(chart)
        .filter(canBeTaken)
        .map((it) => it.id),
    ),
  );
});

it('tells a path with its band, its effects and whose choices they were', () => {
  const found = answered(pathsOf(night, { machine: 'channel-unstructured-magic', modifier: 1 }));
  const path = found.paths.find(({ picks }) => picks[0]?.id === 'wound')!;
  expect(path).toMatchObject({
    end: 'resolved',
    band: { id: 'mixed', range: '7-9', chance: '4/9' },
    picks: [{ ask: 'mistranslation', by: 'gm', offered: false }],
    effects: ['Take 1 Wound', 'Take 1 Wound'],
  });
  expect(path.steps.map(({ by }) => by)).toEqual([undefined, undefined, 'player', undefined, 'gm']);
});

it('has each set of picks, and no way that a pick rules out', () => {
  expect(picksIn('light-a-lamp', 'out')).toEqual(['burn spill', 'burn noticed', 'spill noticed']);
  const answers = ['no-reprisal', 'hits-back', 'condition'];
  expect(picksIn('strike-in-combat', 'strong')).toEqual([
    'evade',
    ...['bad-spot', 'extra-damage'].flatMap((edge) => answers.map((answer) => `${edge} ${answer}`)),
  ]);
});

it('keeps a condition the same along a path', () => {
  const [when, unless] = [{ when: '$target' }, { unless: '$target' }];
  const either = [choice('one', [option('a')], when), choice('two', [option('b')], unless)];
  const fewer = [choice('two', [option('a'), option('b', [], when)], { count: 2 })];
  const strong = { asks: either, finally: [{ type: 'wound', ...when }] };
  const reading = readingWith(packWith({ strong, mixed: { asks: fewer } }));
  expect(picksIn('mine', 'strong', reading)).toEqual(['a', 'b']);
  expect(picksIn('mine', 'mixed', reading)).toEqual(['a b', 'a']);
  const effectsAfter = (id: string) =>
    paths('mine', reading).paths.find(({ picks }) => picks[0]?.id === id)!.effects;
  expect([effectsAfter('a'), effectsAfter('b')]).toEqual([['Take 1 Wound'], []]);
});

it('stops at its limit, says so, and still shows every band', () => {
  const options = Array.from({ length: 40 }, (_, index) => option(`o${index}`));
  const asks = Array.from({ length: 10 }, (_, index) => choice(`a${index}`, options, { count: 20 }));
  const found = paths('mine', readingWith(packWith({ strong: { asks } })));
  expect(found.truncated).toBe(true);
  expect(found.paths.length).toBeLessThanOrEqual(PATH_LIMITS.paths);
  expect(new Set(found.paths.flatMap(({ band }) => band?.id ?? []))).toEqual(
    new Set(['strong', 'mixed', 'miss']),
  );
});

it('refuses a machine that is not there', () => {
  expect(pathsOf(night, { machine: 'defnd' })).toMatchObject({ code: 'not-found' });
});

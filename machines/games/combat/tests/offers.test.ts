import { expect, it } from 'vitest';
import { choose, enemy } from '../../../../test/support/academy.js';
import { combat, hero, hits, intends, start, toResolve } from '../../../../test/support/fight.js';
import { given, seatOf } from '../../../../test/support/given.js';
import { rules } from '../../../../test/support/rules.js';
import { decide } from '../../../campaign/decide.js';
import { dryRunOf } from '../../../campaign/dry-run.js';
import { REHEARSAL_DICE } from '../../../core/dice.js';

const council = () =>
  given(hero('ada'), hero('bo'), enemy('orc'), enemy('rat'), start('ada', 'bo', 'orc', 'rat'));

const blows = [intends('orc', 'chop', 1, hits('ada', 4)), intends('rat', 'bite', 1, hits('bo', 1))];
const defend = intends('bo', 'shield', 1, { move: 'defend', attribute: 'physical', targets: ['ada'] });

it('asks for a defence to be rolled before the blow that it would meet', () => {
  const story = council().when(blows, defend, toResolve());
  const toResolveNow = () =>
    story
      .actions(undefined, { waiting: true, detail: true })
      .filter(({ type }) => type === 'combat.resolve')
      .map(({ example }) => example.intent);
  expect(toResolveNow()).toEqual(['bite']);
  story.when(combat('act', { intent: 'shield', moveFlow: 'm', dice: [6, 6] }), {
    ...choose('halve-damage'),
    flow: 'm',
  });
  expect(toResolveNow()).toEqual(['chop', 'bite']);
});

it('offers a blow one target, and a defence one ally', () => {
  const actions = council().actions('bo', { waiting: true, detail: true });
  const targetsOf = (move: string) => {
    const { items, maxItems } = actions.find((action) => action.move === move).schema.properties.targets;
    return [maxItems, items.oneOf.map((choice) => choice.const)];
  };
  expect(targetsOf('strike-in-combat')).toEqual([1, ['ada', 'orc', 'rat']]);
  expect(targetsOf('defend')).toEqual([1, ['ada']]);
});

it('suggests a defence to someone who is attacked', () => {
  const story = council().when(blows, toResolve());
  const suggested = story.actions('ada').filter((action) => action.suggested);
  expect(suggested).toMatchObject([{ type: 'move.declare', move: 'defend', waiting: false }]);
});

it('suggests a defence only while its maker has no move under way', () => {
  const story = council().when(blows, toResolve());
  const suggested = () => story.actions('ada').flatMap((action) => (action.suggested ? action.move : []));
  expect(suggested()).toEqual(['defend']);
  story.when({
    type: 'move.declare',
    flow: 'm',
    character: 'ada',
    move: 'resist-erosion',
    attribute: 'memory',
  });
  expect(suggested()).toEqual([]);
  story.when({ type: 'move.withdraw', flow: 'm' });
  expect(suggested()).toEqual(['defend']);
});

it('counts no step on the way to a roll as its cost', () => {
  const { position } = council().when(defend, toResolve());
  const seat = seatOf('bo');
  const command = combat('act', { intent: 'shield' });
  const verdict = decide(rules, position, { command, seat, chance: REHEARSAL_DICE });
  expect(dryRunOf(rules, position, seat, verdict)).toMatchObject({ rolls: [{ dice: [6, 6] }], cost: [] });
});

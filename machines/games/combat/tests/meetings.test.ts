import { describe, expect, it } from 'vitest';
import { choose, declare, enemy, roll, spell } from '../../../../test/support/academy.js';
import {
  advance,
  allow,
  assess,
  begin,
  combat,
  hero,
  hits,
  intends,
  reacts,
  resolve,
  side,
  skirmish,
  start,
  toResolve,
} from '../../../../test/support/fight.js';
import { given } from '../../../../test/support/given.js';

const halves = (character: string) => [
  declare('defend', { character, attribute: 'physical', intent: character }),
  roll(5, 5),
  choose('halve-damage'),
];
const reacting = (character: string) => [reacts(character, character), allow(character)];
const strike = declare('strike-in-combat', { character: 'mira', intent: 'stab' });
const wounds = (mira: number, sol: number) => ({
  'characters.mira.wounds': mira,
  'characters.sol.wounds': sol,
});

describe('a defence', () => {
  it("finds the enemy's attack beneath an ally's reaction", () => {
    given(
      skirmish(),
      intends('guard', 'sweep', 1, { ...hits('mira', 4), targets: ['mira', 'sol'] }),
      toResolve(),
      begin('sweep'),
    )
      .when(reacting('sol'), reacting('mira'), halves('mira'), halves('sol'), resolve('sweep'))
      .expect(wounds(2, 2));
  });

  it('finds one that was never begun', () => {
    given(
      skirmish(),
      intends('guard', 'swing', 1, hits('mira', 4)),
      toResolve(),
      reacting('mira'),
      halves('mira'),
      resolve('swing'),
    ).expect(wounds(2, 0));
  });

  it('meets an effect that names its own victim', () => {
    given(
      skirmish(),
      intends('guard', 'swing', 1, { effects: [{ type: 'damage', amount: 4, to: ['mira', 'sol'] }] }),
      toResolve(),
      begin('swing'),
    )
      .when(reacting('mira'), halves('mira'), resolve('swing'))
      .expect(wounds(2, 4));
  });

  it('that negates a spell stops what it would have left behind', () => {
    const hex = intends('guard', 'hex', 1, { targets: ['mira'], ongoing: { effects: [{ type: 'wound' }] } });
    given(
      skirmish({ mira: { grimoire: [spell({ school: 'ward' })] } }),
      hex,
      toResolve(),
      begin('hex'),
      reacting('mira'),
    )
      .when(
        declare('deflect-magic', { character: 'mira', intent: 'mira' }),
        roll(6, 6),
        resolve('hex'),
        advance(),
      )
      .expect(wounds(0, 0));
  });
});

describe('a simultaneous blow', () => {
  const level = () =>
    given(
      skirmish({ guard: { maxWounds: 1 } }),
      intends('mira', 'stab', 1, { targets: ['guard'] }),
      intends('guard', 'swing', 1, hits('mira', 2)),
    )
      .when(intends('sol', 'shot', 1, hits('guard', 1)), toResolve())
      .when(
        combat('clash', { sides: [side('stab', 5), side('swing', 5)] }),
        combat('breakTie', { simultaneous: true }),
      );

  it('lands though a move felled its owner', () => {
    level().when(strike, roll(5, 5), choose('evade'), resolve('swing')).expect(wounds(2, 0));
  });

  it('is lost when somebody else did', () => {
    level()
      .when(resolve('stab', { outcome: 'failed' }), resolve('shot'))
      .expect({ 'flows.f.intents.swing.outcome': 'dropped' });
  });
});

describe('a move that is not yet rolled', () => {
  const paused = () =>
    given(
      skirmish({ mira: { maxWounds: 1 } }),
      intends('mira', 'stab', 1, { targets: ['guard'] }),
      toResolve(),
      strike,
      reacting('guard'),
    );

  it.each([
    [[resolve('guard', hits('mira', 1))]],
    [[combat('remove', { character: 'mira' }), resolve('guard')]],
  ])('is off once its maker is out: %#', (steps) => {
    paused()
      .when(steps, advance())
      .expect({ 'flows.m': undefined, 'flows.f.intents.stab.outcome': 'dropped' });
  });

  it('is off once its intent has lost a contest', () => {
    paused()
      .when(combat('contest', { sides: [side('stab', 1), side('guard', 20)] }), resolve('guard'))
      .expect({ 'flows.m': undefined })
      .refuses(resolve('stab'), 'against-rules');
  });
});

describe('a group', () => {
  const thinned = () =>
    given(hero('mira'), hero('sol'), enemy('rat', { count: 2, maxWounds: 1 }), start('mira', 'sol', 'rat'))
      .when(
        intends('rat', 'bite', 1, { ...hits('mira', 1), targets: ['mira', 'sol'] }),
        toResolve(),
        begin('bite'),
        reacting('mira'),
      )
      .when(resolve('mira', hits('rat-1', 1)));

  it('keeps each member on their target when one falls, and the next leads', () => {
    thinned().when(resolve('bite')).logs('combat.resolved', { character: 'rat-2' }).expect(wounds(0, 1));
  });

  it('strikes one blow a member, even with one left', () => {
    thinned()
      .when(
        resolve('bite'),
        advance(),
        advance(),
        combat('repeat', { intents: ['bite'] }),
        toResolve(),
        resolve('bite'),
      )
      .expect(wounds(1, 1));
  });

  it('can pass, and leave, as one', () => {
    given(hero('mira'), enemy('rat', { count: 2 }), start('mira', 'rat'))
      .when(combat('pass', { character: 'rat' }), combat('remove', { character: 'rat' }))
      .logs('combat.passed', {}, {})
      .logs('combat.left', { character: 'rat-1' }, { character: 'rat-2' });
  });
});

it("keeps neither the GM's harm nor a channel's length through a pivot", () => {
  given(
    skirmish(),
    intends('guard', 'swing', 1, hits('mira', 2)),
    intends('sol', 'rite', 1, { rounds: 3 }),
    toResolve(),
  )
    .when(
      combat('pivot', { intent: 'swing', targets: ['sol'] }),
      combat('pivot', { intent: 'rite', movement: 'Back' }),
    )
    .when(assess('swing', 1), assess('rite', 1), resolve('rite'), resolve('swing'))
    .expect({ ...wounds(0, 0), 'flows.f.intents.rite.outcome': 'done', unruled: [{ targets: ['sol'] }] });
});

it('repeats an intent without the accidents of its last round', () => {
  const story = given(
    skirmish(),
    intends('mira', 'wall', 4, { ongoing: {} }),
    toResolve(),
    intends('guard', 'jab', 0, hits('mira', 1)),
  )
    .when(resolve('jab', hits('sol', 3)), resolve('wall'), advance(), advance())
    .refuses(combat('repeat', { intents: ['wall'] }), 'not-found')
    .when(combat('repeat', { intents: ['jab'] }));
  expect(story.state.flows.f).toMatchObject({ intents: { jab: { track: 'fast', targets: ['mira'] } } });
});

it('spares someone who has left the fight its ongoing effects', () => {
  given(
    skirmish(),
    combat('sustain', { name: 'Fire', ...hits('sol', 1) }),
    combat('remove', { character: 'sol' }),
    toResolve(),
  ).expect(wounds(0, 0));
});

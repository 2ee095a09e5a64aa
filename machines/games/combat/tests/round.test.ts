import { describe, expect, it } from 'vitest';
import { apply, as, enemy } from '../../../../test/support/academy.js';
import {
  advance,
  assess,
  begin,
  combat,
  hero,
  hits,
  intends,
  plans,
  resolve,
  skirmish,
  start,
  toResolve,
} from '../../../../test/support/fight.js';
import { given } from '../../../../test/support/given.js';

const commit = (character: string, intent: string) => as(character, combat('commit', { intent }));

describe('the tracks', () => {
  const five = () =>
    given(
      ['a', 'b', 'c', 'd'].map((id) => hero(id)),
      enemy('e'),
      start('a', 'b', 'c', 'd', 'e'),
    ).when(
      intends('a', 'four', 4),
      intends('b', 'one', 1),
      intends('c', 'three', 3),
      intends('d', 'two', 2),
      intends('e', 'nought', 0),
      toResolve(),
    );
  const toMeasured = [resolve('one'), resolve('nought'), advance()];

  it('run Fast, Measured, Heavy', () => {
    five()
      .refuses(resolve('two'), 'not-now', /Measured.*Fast/)
      .when(resolve('nought'))
      .logs('combat.cued', { next: 'intents', intents: [{ intent: 'one' }] })
      .refuses(resolve('nought'), 'not-now', /already/)
      .refuses(advance(), 'not-now', /"one"/)
      .when(resolve('one'), advance(), resolve('two'), resolve('three'), advance())
      .expect({ 'flows.f.track': 'heavy' });
  });

  it('let a side put its Complexity 3 before its 2', () => {
    five()
      .refuses(as('e', combat('order', { intents: ['three', 'two'] })), 'forbidden')
      .refuses(combat('order', { intents: ['one', 'two'] }), 'against-rules')
      .when(as('a', combat('order', { intents: ['three', 'two'] })), toMeasured)
      .refuses(resolve('two'), 'not-now', /after "three"/)
      .when(resolve('three'), resolve('two'));
  });

  it('hold a Heavy intent whose bridge has gone, until it is pivoted or dropped', () => {
    const gone = () =>
      five()
        .when(
          combat('revisit', { intent: 'four', possible: false }),
          toMeasured,
          resolve('two'),
          resolve('three'),
          advance(),
        )
        .refuses(resolve('four'), 'not-now', /no longer possible/)
        .refuses(advance(), 'not-now');
    gone()
      .when(as('a', combat('withdraw', { intent: 'four' })), advance())
      .expect({ 'flows.f.step': 'carryForward' });
    gone()
      .when(as('a', combat('pivot', { intent: 'four', text: 'Jump' })))
      .refuses(assess('four', 0, { track: 'fast', reason: 'Quick' }), 'against-rules', /finished/)
      .when(assess('four', 0), commit('a', 'four'))
      .expect({ 'flows.f.intents.four.track': 'heavy' })
      .when(resolve('four'));
  });

  it('keep a dependency in order within one track', () => {
    given(
      skirmish(),
      intends('mira', 'lift', 1),
      intends('sol', 'crawl', 1, { after: ['lift'] }),
      toResolve(),
    )
      .refuses(resolve('crawl'), 'not-now', /"lift"/)
      .refuses(combat('order', { intents: ['crawl', 'lift'] }), 'against-rules', /depends/);
  });

  it("land an enemy's harm when it resolves, after armor, and only if it succeeds", () => {
    const swing = () =>
      given(
        skirmish({ mira: { armor: 1 }, guard: { damage: 4 } }),
        intends('guard', 'swing', 1, { targets: ['mira'], effects: [{ type: 'damage' }] }),
        toResolve(),
      );
    swing().when(resolve('swing')).sheet('mira', { wounds: 3 }).logs('dice.rolled');
    swing()
      .when(resolve('swing', { outcome: 'failed' }))
      .sheet('mira', { wounds: 0 });
  });
});

describe('channelled work', () => {
  const ritual = () =>
    given(
      skirmish(),
      intends('mira', 'ritual', 4, { rounds: 2, cost: [{ type: 'mark-ticks' }], ...hits('guard', 3) }),
      toResolve(),
    ).when(resolve('ritual'), advance(), advance());

  it("uses each round's Main Intent, and lands in the last", () => {
    ritual()
      .sheet('guard', { wounds: 0 })
      .refuses(plans('mira', 'other'), 'against-rules')
      .when(toResolve(), resolve('ritual'))
      .sheet('guard', { wounds: 3 })
      .sheet('mira', { manaTrack: { ticks: 1 } });
  });

  it('is revisited after a hit, and not cancelled by it', () => {
    ritual()
      .when(intends('guard', 'jab', 0, hits('mira', 1)), toResolve(), resolve('jab'), advance())
      .refuses(resolve('ritual'), 'not-now', /revisit/)
      .when(combat('revisit', { intent: 'ritual', possible: true }), resolve('ritual'))
      .sheet('guard', { wounds: 3 });
  });
});

describe('carrying it forward', () => {
  const emptyRound = [advance(), advance(), advance()];

  it('applies an ongoing effect once a round, for as long as it lasts', () => {
    given(skirmish(), combat('sustain', { name: 'Fire', rounds: 2, ...hits('sol', 1) }), emptyRound)
      .sheet('sol', { wounds: 1 })
      .when(
        advance(),
        advance(),
        combat('sustain', { name: 'Smoke', rounds: 1, ...hits('mira', 1) }),
        advance(),
        emptyRound,
      )
      .expect({ 'characters.sol.wounds': 2, 'characters.mira.wounds': 1 })
      .logs('combat.ongoingEnded', { name: 'Fire' }, { name: 'Smoke' });
  });

  it('names an open ongoing effect by its name, with no hint of a secret one', () => {
    const fire = combat('sustain', { name: 'Ring of fire' });
    given(
      skirmish(),
      { ...fire, secret: true },
      fire,
      fire,
      combat('release', { ongoing: 'ring-of-fire' }),
    ).expect({ 'flows.f.ongoing.ring-of-fire': undefined, 'flows.f.ongoing.ring-of-fire-2.secret': false });
  });

  it('asks upkeep from the round of creation, once, and ends what is not paid', () => {
    const ongoing = { name: 'Wall', upkeep: [{ type: 'mark-ticks' }], effects: [{ type: 'wound' }] };
    const story = given(
      skirmish(),
      intends('mira', 'wall', 1, { ongoing, targets: ['guard'] }),
      toResolve(),
      resolve('wall'),
      advance(),
    );
    const pay = as(
      'mira',
      combat('upkeep', {
        ongoing: story.actions('mira', { waiting: true, detail: true })[0]?.example?.ongoing,
      }),
    );
    story
      .when(pay)
      .refuses(pay, 'not-now')
      .when(advance(), emptyRound)
      .logs('combat.ongoingEnded', { why: 'its upkeep was not paid' })
      .expect({ 'characters.mira.manaTrack.ticks': 1, 'characters.guard.wounds': 1, 'flows.f.round': 3 });
  });
});

describe('combatants', () => {
  it('can have bought a second intent, or a faster track', () => {
    given(
      skirmish({ mira: { combat: { mainIntents: 2, trackShift: -1, reactionSlots: 2 } } }),
      intends('mira', 'one', 2),
      intends('mira', 'two', 4),
    )
      .expect({
        'flows.f': {
          intents: { one: { track: 'fast' }, two: { track: 'measured' } },
          combatants: { mira: { reactionSlots: 2 } },
        },
      })
      .refuses(intends('mira', 'three', 0), 'against-rules');
  });

  it('who go down lose their intent, and nobody else does', () => {
    given(
      skirmish({ guard: { maxWounds: 1 } }),
      intends('mira', 'stab', 1, hits('guard', 1)),
      intends('guard', 'swing', 1, hits('sol', 2)),
      intends('sol', 'run', 1),
    )
      .when(toResolve(), combat('resolve', { intents: [{ intent: 'stab' }, { intent: 'swing' }] }))
      .expect({
        'characters.sol.wounds': 0,
        'flows.f.intents': { swing: { outcome: 'dropped' }, run: { status: 'committed' } },
      })
      .when(resolve('run'), advance(), advance())
      .refuses(intends('guard', 'rise', 0), 'against-rules', /down/);
  });

  it.each([
    apply({ type: 'wound', to: 'guard', amount: 9 }),
    { type: 'character.change', character: 'guard', down: true },
    combat('remove', { character: 'guard' }),
    { type: 'character.remove', character: 'guard' },
  ])('taken out by $type in mid-intent leave the round free to go on', (command) => {
    given(
      skirmish({ guard: { maxWounds: 2 } }),
      intends('guard', 'swing', 1),
      toResolve(),
      begin('swing'),
      command,
      advance(),
    ).expect({ 'flows.f.step': 'carryForward' });
  });

  it('who join late act in a track still to come; who leave and return do not act twice', () => {
    given(skirmish(), hero('kit'), intends('mira', 'run', 2), toResolve(), resolve('run'))
      .refuses(plans('sol', 'late'), 'not-now')
      .when(
        combat('remove', { character: 'mira' }),
        combat('add', { combatants: ['mira', 'kit'] }),
        plans('kit', 'dash'),
        assess('dash', 0),
      )
      .expect({ 'flows.f.intents.dash.track': 'measured' })
      .refuses(intends('mira', 'again', 2), 'against-rules');
  });

  it('can be in two fights of one campaign, but not in both', () => {
    given(skirmish(), hero('kit'), enemy('wolf'))
      .refuses({ ...start('kit', 'mira'), flow: 'g' }, 'against-rules', /one fight at a time/)
      .when({ ...start('kit', 'wolf'), flow: 'g' }, { ...advance(), flow: 'g' })
      .expect({ flows: { f: { step: 'council' }, g: { step: 'readTheScene' } } })
      .refuses(intends('kit', 'stray', 0), 'against-rules', /not in this fight/);
  });
});

it('takes a GM at most ten commands for a round of four players against six enemies', () => {
  const party = ['a', 'b', 'c', 'd'];
  const story = given(
    party.map((id) => hero(id)),
    enemy('goblin', { count: 6 }),
    start(...party, 'goblin'),
  );
  const gmCommandsOf = (...steps: Parameters<typeof story.when>) =>
    story.when(...steps).events.filter(({ type, seat }) => type === 'command.accepted' && seat === 'the-gm')
      .length;
  const resolveAll = [
    combat('resolve', { intents: [{ intent: 'a' }, { intent: 'swarm' }, { intent: 'b' }], advance: true }),
    resolve('c', { advance: true }),
    resolve('d', { advance: true }),
    advance(),
  ];

  const first = gmCommandsOf(
    party.map((id) => plans(id, id)),
    intends('goblin', 'swarm', 1, { targets: party, effects: [{ type: 'damage' }], advance: true }),
    combat('assess', {
      intents: party.map((intent, index) => ({ intent, complexity: [0, 1, 2, 4][index] })),
    }),
    party.map((id) => commit(id, id)),
    advance(),
    resolveAll,
  );
  story.expect({
    'flows.f': { step: 'council', round: 2 },
    characters: { a: { wounds: 2 }, b: { wounds: 2 }, c: { wounds: 1 }, d: { wounds: 1 } },
  });

  const repeated = gmCommandsOf(
    party.map((id) => as(id, combat('repeat', { intents: [id] }))),
    combat('repeat', { intents: ['swarm'] }),
    toResolve(),
    resolveAll,
  );
  story.expect({ 'flows.f.round': 3, 'characters.a.wounds': 4 });
  expect([first, repeated]).toEqual([7, 7]);
});

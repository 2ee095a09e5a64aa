import { describe, expect, it } from 'vitest';
import { as } from '../../../../test/support/academy.js';
import { advance, assess, combat, plans, resolve, skirmish } from '../../../../test/support/fight.js';
import { given } from '../../../../test/support/given.js';

const commit = (character: string, intent: string) => as(character, combat('commit', { intent }));

describe('the Council', () => {
  it('gives each combatant one Main Intent, which they can revise or take back', () => {
    given(skirmish(), plans('mira', 'run', { movement: 'To the gate', notedReaction: 'Catch Sol' }))
      .refuses(plans('mira', 'more'), 'against-rules', /1 Main Intent/)
      .refuses(as('sol', combat('revise', { intent: 'run', text: 'Stay' })), 'forbidden')
      .when(as('mira', combat('revise', { intent: 'run', text: 'Hide' })))
      .expect({ 'flows.f.intents.run': { text: 'Hide', movement: 'To the gate' } })
      .when(as('mira', combat('withdraw', { intent: 'run' })), plans('mira', 'more'));
  });

  it('waits on those who have neither declared nor passed, and is not held up by them', () => {
    const story = given(skirmish(), plans('mira', 'run'), combat('pass', { character: 'guard' }));
    expect(story.waiting().map((wait) => `${wait.type} ${wait.for}`)).toEqual([
      'combat.declare sol',
      'combat.pass sol',
      'combat.advance gm',
    ]);
    story.when(advance()).expect({ 'flows.f.step': 'readTheScene' });
  });

  it('leaves secrets, harm and terms to the GM', () => {
    given(skirmish())
      .refuses(plans('mira', 'run', { complexity: 0 }), 'forbidden')
      .refuses(plans('mira', 'run', { advance: true }), 'forbidden');
  });

  it('refuses a circle of dependencies', () => {
    given(skirmish(), plans('mira', 'lift'), plans('sol', 'crawl', { after: ['lift'] })).refuses(
      combat('revise', { intent: 'lift', after: ['crawl'] }),
      'against-rules',
      /wait for the other/,
    );
  });
});

describe('reading the scene', () => {
  const read = () =>
    given(skirmish(), plans('mira', 'lift'), plans('sol', 'crawl', { after: ['lift'] }), advance());

  it.each([
    [0, 'fast'],
    [1, 'fast'],
    [2, 'measured'],
    [3, 'measured'],
    [4, 'heavy'],
    [9, 'heavy'],
  ])('puts Complexity %i in %s', (complexity, track) => {
    read().when(assess('lift', complexity)).expect({ 'flows.f.intents.lift.track': track });
  });

  it('overrides a track only for a reason, which is logged', () => {
    read()
      .refuses(assess('lift', 4, { track: 'fast' }), 'invalid', /reason/)
      .when(assess('lift', 4, { track: 'fast', reason: 'It was prepared' }))
      .logs('combat.assessed', { track: 'fast', overridden: 'It was prepared' })
      .refuses(assess('lift', 1, { strain: 7 }), 'invalid', /strain/);
  });

  it('warns of a dependency in a later track, and does not wait for it', () => {
    read()
      .when(assess('crawl', 0), assess('lift', 3))
      .logs('combat.warned', { intent: 'crawl', tooLate: ['lift'] })
      .when(
        combat('commit', { intents: [{ intent: 'lift' }, { intent: 'crawl' }] }),
        advance(),
        resolve('crawl'),
      );
  });

  it('goes on only when all is assessed and agreed, and says what is not', () => {
    read()
      .refuses(commit('mira', 'lift'), 'not-now', /assess/)
      .when(assess('lift', 1), commit('mira', 'lift'), assess('crawl', 1))
      .refuses(advance(), 'not-now', /"crawl" is not agreed/)
      .when(as('sol', combat('revise', { intent: 'crawl', text: 'Wait' })))
      .refuses(advance(), 'not-now', /assess/)
      .when(as('sol', combat('withdraw', { intent: 'crawl' })), advance())
      .expect({ 'flows.f': { step: 'resolve', track: 'fast' } });
  });

  it('charges the cost at resolution, and nothing for strain', () => {
    read()
      .when(
        combat('withdraw', { intent: 'crawl' }),
        assess('lift', 1, { strain: 6, cost: [{ type: 'mark-ticks', amount: 2 }] }),
      )
      .when(commit('mira', 'lift'), advance())
      .sheet('mira', { manaTrack: { ticks: 0 } })
      .when(resolve('lift', { outcome: 'failed' }))
      .logs('combat.resolved', { outcome: 'failed', paid: [{ type: 'mark-ticks' }], strain: 6 })
      .logs('combat.cued', { next: 'gm' })
      .sheet('mira', { manaTrack: { ticks: 2 }, wounds: 0 });
  });
});

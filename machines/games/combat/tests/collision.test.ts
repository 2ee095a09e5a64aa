import { describe, expect, it } from 'vitest';
import { as, enemy } from '../../../../test/support/academy.js';
import {
  combat,
  hero,
  hits,
  intends,
  resolve,
  side,
  skirmish,
  start,
  toResolve,
} from '../../../../test/support/fight.js';
import { campaign, given } from '../../../../test/support/given.js';

const strong = { attributes: { physical: 3 } };
const clash = (...sides: object[]) => combat('clash', { sides });
const race = (sheets: Record<string, Record<string, unknown>> = { mira: strong, guard: strong }) =>
  given(
    skirmish(sheets),
    intends('mira', 'pin', 1, hits('guard', 1)),
    intends('guard', 'bell', 0, hits('mira', 1)),
    intends('sol', 'run', 1),
    toResolve(),
  );
const tie = clash(side('pin', 12), side('bell', 10, { trained: true }));

describe('a Reaction Clash', () => {
  it('waits for the GM on a tie, and leaves the later intent open and both slots unspent', () => {
    const story = race()
      .when(tie)
      .logs('combat.clashed', { totals: { pin: 15, bell: 15 } });
    expect(story.waiting()).toEqual([{ type: 'combat.breakTie', flow: 'f', for: 'gm' }]);
    story
      .refuses(tie, 'not-now')
      .refuses(resolve('pin'), 'not-now', /breakTie/)
      .refuses(combat('breakTie'), 'against-rules')
      .when(combat('breakTie', { order: ['bell'] }))
      .refuses(tie, 'against-rules', /not rolled again/)
      .refuses(resolve('pin'), 'not-now', /after "bell"/)
      .when(resolve('bell'), as('mira', combat('pivot', { intent: 'pin', text: 'Cut the rope' })))
      .expect({ 'flows.f.combatants': { mira: { reactionSlots: 1 }, guard: { reactionSlots: 1 } } });
  });

  it('gives a natural 20 no favour', () => {
    race({ guard: strong })
      .when(clash(side('pin', 20), side('bell', 17, { trained: true })))
      .logs('combat.clashed', { totals: { pin: 20, bell: 22 }, order: ['bell', 'pin'] });
  });

  it('lets both blows land when they are simultaneous', () => {
    const frail = { ...strong, maxWounds: 1 };
    race({ mira: frail, guard: frail })
      .when(tie, combat('breakTie', { simultaneous: true }), resolve('pin'), resolve('bell'))
      .expect({ characters: { mira: { down: true }, guard: { down: true } } });
  });

  it('is only for opposing sides in one track', () => {
    race().refuses(clash(side('pin', 1), side('run', 2)), 'against-rules', /Allies/);
    given(skirmish(), intends('mira', 'pin', 1), intends('guard', 'bell', 2), toResolve()).refuses(
      clash(side('pin', 1), side('bell', 2)),
      'against-rules',
      /one track/,
    );
  });

  it('takes a purchased bonus, and a purchased win on ties', () => {
    race({ mira: { combat: { clashBonus: 2 } } })
      .when(clash(side('pin', 9), side('bell', 10)))
      .logs('combat.clashed', { order: ['pin', 'bell'] });
    race({ guard: { combat: { winsTies: true } } })
      .when(clash(side('pin', 9), side('bell', 9)))
      .expect({ 'flows.f.collision': undefined })
      .refuses(resolve('pin'), 'not-now', /"bell"/);
  });

  it('orders more than two sides, and asks only about those that tie', () => {
    given(
      hero('a'),
      enemy('b'),
      enemy('c', { side: 'beasts' }),
      start('a', 'b', 'c'),
      ['a', 'b', 'c'].map((id) => intends(id, id, 1)),
      toResolve(),
    )
      .when(clash(side('a', 5), side('b', 9), side('c', 5)))
      .refuses(combat('breakTie', { order: ['b'] }), 'against-rules', /not tied/)
      .when(combat('breakTie', { order: ['c'] }))
      .expect({ 'flows.f.collisions': [{ places: [['b'], ['c'], ['a']] }] });
  });

  it('lets a player roll their own die, and only theirs', () => {
    const own = combat('roll', { intent: 'pin', dice: [20] });
    const story = race().when(clash(side('pin', undefined, { ownRoll: true }), side('bell', 3)));
    expect(story.waiting()).toEqual([{ type: 'combat.roll', flow: 'f', for: 'mira' }]);
    story
      .refuses(as('sol', own), 'forbidden')
      .refuses({ ...own, dice: [21] }, 'invalid')
      .when(as('mira', own))
      .logs('combat.clashed', { totals: { pin: 23, bell: 6 } });
  });

  it('is off when a side leaves before its roll', () => {
    race()
      .when(
        clash(side('pin', undefined, { ownRoll: true }), side('bell', 3)),
        combat('remove', { character: 'mira' }),
        resolve('bell'),
      )
      .expect({ 'flows.f.collisions': [] });
  });

  it('is rolled by the server unless the table brings dice', () => {
    campaign({ dice: 'server' })
      .when(skirmish(), intends('mira', 'pin', 1), intends('guard', 'bell', 0), toResolve())
      .refuses(clash(side('pin'), side('bell', 3)), 'against-rules')
      .when(clash(side('pin'), side('bell')))
      .logs('dice.rolled', { dice: [{ index: 0, sides: 20 }] }, { dice: [{ index: 1, sides: 20 }] });
  });
});

describe('an Active Contest', () => {
  const struggle = () =>
    given(
      skirmish({ mira: { combat: { clashBonus: 5 } } }),
      intends('mira', 'pull', 1),
      intends('guard', 'hold', 3),
      toResolve(),
    );

  it('crosses tracks, takes no clash bonus, and lets only the higher prevail', () => {
    struggle()
      .when(combat('contest', { sides: [side('pull', 8), side('hold', 9)] }))
      .logs('combat.contested', { totals: { pull: 8, hold: 9 }, order: ['hold', 'pull'] })
      .refuses(resolve('pull'), 'against-rules', /lost its contest/)
      .when(resolve('pull', { outcome: 'failed' }));
  });

  it('waits for the GM on a tie', () => {
    struggle()
      .when(
        combat('contest', { sides: [side('pull', 8), side('hold', 8)] }),
        combat('breakTie', { order: ['pull'] }),
      )
      .logs('combat.overcome', { intent: 'hold' });
  });
});

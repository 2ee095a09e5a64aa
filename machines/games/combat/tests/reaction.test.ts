import { describe, expect, it } from 'vitest';
import {
  as,
  cancel,
  choose,
  declare,
  enemy,
  narrate,
  pass,
  roll,
  shape,
  spell,
} from '../../../../test/support/academy.js';
import {
  advance,
  allow,
  begin,
  combat,
  hero,
  hits,
  intends,
  reacts,
  resolve,
  skirmish,
  start,
  toResolve,
} from '../../../../test/support/fight.js';
import { given } from '../../../../test/support/given.js';

const slots = (mira: number, sol = 1) => ({
  'flows.f.combatants': { mira: { reactionSlots: mira }, sol: { reactionSlots: sol } },
});

describe('a reaction', () => {
  const fall = () =>
    given(
      skirmish(),
      intends('mira', 'dash', 0, { notedReaction: 'Catch' }),
      intends('guard', 'fall', 4, hits('sol', 2)),
      toResolve(),
    ).when(resolve('dash'), advance(), begin('fall'));

  it('spends its slot only when it is allowed, even if it then fails, and slots never add up', () => {
    fall()
      .expect(slots(1))
      .when(reacts('mira', 'net', { complexity: 2 }))
      .refuses(allow('net'), 'against-rules', /consequences/)
      .when(combat('deny', { intent: 'net' }), reacts('mira', 'both', { targets: ['sol', 'guard'] }))
      .refuses(allow('both'), 'against-rules')
      .when(combat('deny', { intent: 'both' }))
      .expect(slots(1))
      .when(
        reacts('mira', 'catch', { scope: 'touch' }),
        allow('catch'),
        resolve('catch', { outcome: 'failed' }),
      )
      .logs('combat.cued', { next: 'resumes', intents: [{ intent: 'fall' }] })
      .expect(slots(0))
      .refuses(reacts('mira', 'again'), 'against-rules', /no Reaction Slot/)
      .when(resolve('fall'), advance(), advance())
      .sheet('sol', { wounds: 2 })
      .expect(slots(1, 1));
  });

  it('that is ambitious has its owner agree to the consequences and the cost', () => {
    fall()
      .when(
        reacts('mira', 'net', { scope: 'area' }),
        allow('net', { consequences: 'It drains her', cost: [{ type: 'mark-ticks' }] }),
      )
      .refuses(resolve('net'), 'not-now', /commit/)
      .when(as('mira', combat('commit', { intent: 'net' })), resolve('net'))
      .sheet('mira', { manaTrack: { ticks: 1 } });
  });

  it('pauses all beneath it, and the last in is the first out', () => {
    fall()
      .when(reacts('mira', 'catch'), allow('catch'), reacts('guard', 'shove'), allow('shove'))
      .refuses(resolve('catch'), 'not-now', /paused until "shove"/)
      .refuses(resolve('fall'), 'not-now', /paused/)
      .refuses(advance(), 'not-now')
      .when(resolve('shove'), resolve('catch'), resolve('fall', { outcome: 'cancelled' }))
      .sheet('sol', { wounds: 0 });
  });

  it('is not for the Council', () => {
    given(skirmish()).refuses(reacts('mira', 'early'), 'not-now');
  });
});

describe('a move inside a round', () => {
  const strike = declare('strike-in-combat', { character: 'mira', intent: 'stab', as: 'mira' });
  const stabbing = (fields = {}) =>
    given(
      skirmish(),
      intends('mira', 'stab', 1, { targets: ['guard'], cost: [{ type: 'mark-ticks' }], ...fields }),
      intends('sol', 'run', 1),
      toResolve(),
    );

  it('holds the round, pays the cost that was agreed, and is tied to its intent in the log', () => {
    const story = stabbing()
      .when(strike)
      .refuses(resolve('run'), 'not-now')
      .refuses(resolve('stab'), 'not-now');
    const flowSeq = story.state.flows.m?.seq;
    expect(story.waiting()).toEqual([{ type: 'move.roll', flow: 'm', for: 'mira' }]);
    story
      .when(roll(5, 5), choose('evade'))
      .logs('combat.resolved', {
        intent: 'stab',
        outcome: 'done',
        paid: [{ type: 'mark-ticks' }],
        move: { flow: 'm', flowSeq, total: 10 },
      })
      .expect({ 'characters.guard.wounds': 1, 'characters.mira.manaTrack.ticks': 1 })
      .when(resolve('run'));
  });

  it('fails its intent on a miss', () => {
    stabbing().when(strike, roll(1, 1), narrate()).logs('combat.resolved', { outcome: 'failed' });
  });

  it('is refused out of turn, for another, and in Heavy without the GM', () => {
    stabbing().refuses({ ...strike, intent: 'run' }, 'against-rules');
    stabbing({ complexity: 4 })
      .refuses(strike, 'not-now', /Heavy/)
      .when(resolve('run'), advance())
      .refuses(strike, 'not-now', /GM must begin/)
      .when(begin('stab'), strike);
  });

  it('is judged once when the assessment carries the ruling, and by the GM if that does not fit', () => {
    const casting = shape(spell(), { character: 'mira', intent: 'stab' });
    stabbing({ ruling: { baseCost: 3 } })
      .when(casting, roll(6, 6))
      .sheet('mira', { manaTrack: { ticks: 3 } });
    stabbing({ ruling: { basCost: 3 } })
      .when(casting)
      .expect({ 'flows.m.step': 'stabilityCheck' })
      .when(pass());
    stabbing().when(casting).expect({ 'flows.m.step': 'stabilityCheck' });
  });

  it('is paused by a reaction to it', () => {
    stabbing()
      .when(strike, reacts('guard', 'parry'))
      .refuses(roll(5, 5), 'not-now', /paused/)
      .when(allow('parry'), resolve('parry'), roll(5, 5));
  });

  it('leaves neither stuck when either is called off', () => {
    stabbing()
      .when(strike, cancel(), resolve('stab'))
      .sheet('mira', { manaTrack: { ticks: 1 } });
    stabbing().when(strike, combat('end'), roll(5, 5), choose('evade')).sheet('guard', { wounds: 1 });
    stabbing().when(strike, { type: 'character.remove', character: 'mira' }, resolve('run'), advance());
  });
});

describe('a defence', () => {
  const blow = {
    targets: ['sol'],
    effects: [
      { type: 'damage', amount: 5 },
      { type: 'mark', name: 'Stunned' },
    ],
  };
  const ward = { grimoire: [spell({ school: 'ward' })] };
  const attacked = (defender: string) =>
    given(
      skirmish({ mira: ward, sol: { armor: 1 } }),
      enemy('archer'),
      combat('add', { combatants: ['archer'] }),
    ).when(
      intends('guard', 'swing', 1, blow),
      intends('archer', 'shot', 1, hits('sol', 3)),
      toResolve(),
      begin('swing'),
      reacts(defender, 'block'),
      allow('block'),
    );
  const defend = (character: string, fields = {}) =>
    declare('defend', { character, attribute: 'physical', intent: 'block', ...fields });

  it('halves that very attack before armor, and no other', () => {
    attacked('sol')
      .when(defend('sol', { against: 'swing' }), roll(5, 5), choose('halve-damage'))
      .sheet('sol', { wounds: 0 })
      .when(resolve('swing'))
      .sheet('sol', { wounds: 3 - 1, conditions: [{ name: 'Stunned' }] })
      .when(resolve('shot'))
      .sheet('sol', { wounds: 2 + (3 - 1) });
  });

  it('can avoid its condition, or take the brunt for whom it was aimed at', () => {
    attacked('sol')
      .when(defend('sol'), roll(5, 5), choose('avoid-condition'), resolve('swing'))
      .sheet('sol', { wounds: 4, conditions: [] });
    attacked('mira')
      .when(
        defend('mira'),
        roll(3, 4),
        choose('take-the-brunt'),
        narrate({ details: { damage: 2 } }),
        resolve('swing'),
      )
      .expect({ 'characters.mira.wounds': 2, 'characters.sol.wounds': 0 });
  });

  it('by Deflect Magic stops it whole', () => {
    attacked('mira')
      .when(declare('deflect-magic', { character: 'mira', intent: 'block' }), roll(5, 5), resolve('swing'))
      .sheet('sol', { wounds: 0, conditions: [] });
  });

  it('that misses lets the attack land once', () => {
    attacked('sol').when(defend('sol'), roll(1, 1), narrate(), resolve('swing')).sheet('sol', { wounds: 4 });
  });

  it('resolves the reaction that is due, without naming it', () => {
    attacked('sol')
      .when(defend('sol', { intent: undefined, against: 'swing' }))
      .expect({ 'flows.m.within.intent': 'block' });
  });

  it('needs a move that defends, and takes its attack from the fight', () => {
    attacked('sol')
      .refuses(
        declare('force-your-way', { character: 'sol', intent: 'block', against: 'swing' }),
        'against-rules',
      )
      .refuses(defend('sol', { declaration: { incoming: { damage: 1 } } }), 'against-rules', /incoming/);
  });

  it("meets one of a group's blows", () => {
    given(
      hero('sol'),
      enemy('rat', { count: 2 }),
      start('sol', 'rat'),
      intends('rat', 'bite', 0, hits('sol', 4)),
      toResolve(),
    )
      .when(
        begin('bite'),
        reacts('sol', 'block'),
        allow('block'),
        defend('sol'),
        roll(5, 5),
        choose('halve-damage'),
        resolve('bite'),
      )
      .sheet('sol', { wounds: 2 + 4 });
  });
});

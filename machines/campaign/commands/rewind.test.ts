import { describe, expect, it } from 'vitest';
import {
  ada,
  amend,
  as,
  bo,
  checked,
  choose,
  declare,
  end,
  narrate,
  offer,
  roll,
} from '../../../test/support/academy.js';
import {
  advance,
  allow,
  begin,
  hits,
  intends,
  reacts,
  resolve,
  skirmish,
  toResolve,
} from '../../../test/support/fight.js';
import { campaign, given, seatOf } from '../../../test/support/given.js';
import { stateFor } from '../view.js';

const rewind = (to?: number, reason?: string) => ({ type: 'history.rewind', to, reason });
const force = declare('force-your-way');
const plus = (value: number) => amend({ modifiers: [{ value, reason: 'A lever' }] });

describe('a rewind', () => {
  it('stores only what it takes back', () => {
    const story = given(ada(), bo(), { type: 'note.add', text: 'Rain' }).when(rewind());
    story.logs('history.restored', { changes: [] });
    story.when({ type: 'character.change', character: 'bo', wounds: 2 }, rewind());
    story.logs('history.restored', { changes: [{ op: 'replace', path: '/characters/bo/wounds', value: 0 }] });
    expect(story.events.findLast(({ type }) => type === 'history.restored')!.data).not.toHaveProperty('game');
  });

  it('returns to the middle of a move, and can itself be rewound', () => {
    const story = given(ada(), checked(), roll(3, 3), offer('channel-strain', 'resonant-echo'));
    const offered = story.position;
    const hurt = story.when(choose('channel-strain')).position;
    story
      .when(rewind(offered.seq, 'A misclick'))
      .logs('history.rewound', { to: offered.seq, reason: 'A misclick' });
    expect(stateFor(seatOf(), story.state)).toEqual(stateFor(seatOf(), offered.state));
    expect(story.sentences('ada')).toEqual([
      expect.stringMatching(/^GM rewinds the game to just after ".*Strain.*": A misclick\.$/),
    ]);
    story.when(choose('resonant-echo')).sheet('ada', { wounds: 0 }).when(rewind(hurt.seq));
    expect(stateFor(seatOf(), story.state)).toEqual(stateFor(seatOf(), hurt.state));
  });

  it('returns to the middle of a fight', () => {
    const story = given(
      skirmish(),
      intends('guard', 'swing', 1, hits('sol', 2)),
      toResolve(),
      begin('swing'),
      reacts('sol', 'duck'),
    );
    const { seq } = story.position;
    story.when(allow('duck'), resolve('duck'), resolve('swing'), advance(), rewind(seq)).expect({
      'flows.f': { at: 'resolve.reaction', combatants: { sol: { reactionSlots: 1 } } },
      'characters.sol.wounds': 0,
    });
  });

  it('leaves seats and sessions as they are', () => {
    const story = given(ada());
    const { seq } = story.position;
    story
      .seat('ada')
      .when(bo(), end('session'), rewind(seq))
      .expect({ 'session.number': 2, 'seats.ada-seat.role': 'player', 'characters.bo': undefined });
  });

  it('goes only to the end of an earlier command', () => {
    const story = given(ada());
    const added = story.position.seq;
    story.when(force, bo());
    story
      .refuses(rewind(added + 1), 'invalid', /^to: is in the middle of a command\D*$/)
      .refuses(rewind(0), 'invalid', /^to/)
      .refuses(rewind(story.position.seq), 'invalid', /^to/);
    given().refuses(rewind(), 'against-rules');
  });

  it('does not bring the same server dice back', () => {
    const story = campaign({ dice: 'server' }).when(ada(), force);
    const { seq } = story.position;
    const throws = Array.from(
      { length: 6 },
      () => story.when(roll(), rewind(seq)).events.find(({ type }) => type === 'dice.rolled')?.data,
    );
    expect(new Set(throws.map((data) => JSON.stringify(data))).size).toBeGreaterThan(3);
  });
});

describe('a player', () => {
  const undo = as('ada', rewind());

  it('can take back their own last command', () => {
    const story = given(ada(), as('ada', force), as('ada', roll(3, 4)), as('ada', choose('wound')));
    expect(story.actions('ada').map(({ type }) => type)).toContain('history.rewind');
    story
      .when(undo)
      .logs('history.rewound', { kind: 'undo' })
      .expect({ 'characters.ada.wounds': 0, 'flows.m.step': 'choose' });
  });

  it('cannot once it rolled, or something has followed, nor go further back', () => {
    given(ada(), force, as('ada', roll(3, 4))).refuses(undo, 'against-rules', /rolled/);
    given(ada(), as('ada', force), bo()).refuses(undo, 'forbidden');
    const story = given(ada());
    const { seq } = story.position;
    story.when(bo(), as('ada', force)).refuses(as('ada', rewind(seq)), 'forbidden');
  });
});

describe('the forgotten +1', () => {
  it('takes back a finished move and bands the same dice again, paying once', () => {
    given(
      ada({ forward: [{ value: 1 }] }),
      checked(),
      roll(3, 3),
      offer('channel-strain', 'resonant-echo'),
      choose('channel-strain'),
    )
      .when(plus(1))
      .logs('move.rolled', { dice: [3, 3], total: 10, band: 'strong', source: 'entered' })
      .logs('dice.rolled')
      .sheet('ada', { wounds: 0, forward: [], manaTrack: { ticks: 1 }, patterns: [{ segments: 1 }] })
      .when(choose('forward'));
  });

  it("keeps the server's dice, and an earlier late amendment", () => {
    const story = campaign({ dice: 'server' }).when(ada(), force, roll());
    const { dice, total } = story.events.find(({ type }) => type === 'move.rolled')?.data as {
      dice: number[];
      total: number;
    };
    story
      .when(plus(1), amend({ attribute: 'finesse' }))
      .logs('move.rolled', { dice, total: total + 1, source: 'server' }, { dice, total: total + 1 + 2 });
  });

  it('reopens the intent that the move had settled', () => {
    const strike = declare('strike-in-combat', { character: 'mira', intent: 'stab' });
    given(
      skirmish(),
      intends('mira', 'stab', 1, { targets: ['guard'] }),
      toResolve(),
      strike,
      roll(3, 3),
      narrate(),
      plus(1),
    )
      .expect({ 'flows.f.intents.stab.status': 'begun', 'characters.guard.wounds': 1 })
      .when(choose('hits-back'))
      .logs('combat.resolved', { outcome: 'done' });
  });

  it('outlasts an undo or a rewind that stays within the move', () => {
    const story = given(ada(), force, roll(3, 4), as('ada', choose('wound')), as('ada', rewind()), plus(1));
    story
      .when(amend({ attribute: 'finesse' }), rewind(), amend({}))
      .logs('move.rolled', { total: 10 }, { total: 8 });
  });

  it('says nothing to the table of a roll that it never saw', () => {
    const story = given(ada(), bo({ hidden: true }), { ...force, character: 'bo' }, roll(1, 1));
    story.when({ type: 'note.add', text: 'A quiet night' });
    expect(story.when(plus(1)).sentences('ada')).toEqual([]);
    story.when(narrate({ effects: [{ type: 'wound', to: 'ada' }] }));
    expect(story.when(plus(2)).sentences('ada')).toEqual([expect.stringContaining('taken back')]);
  });

  it('outlasts notes, whispers, plain dice and seat changes', () => {
    given(ada(), bo(), force, roll(3, 3))
      .when(as('bo', { type: 'note.add', text: 'Ouch' }), { type: 'note.add', text: 'Psst', to: ['bo'] })
      .when(as('bo', { type: 'dice.roll', formula: 'd20' }))
      .seat('bo')
      .when(plus(1))
      .logs('move.rolled', { dice: [3, 3], total: 7 })
      .expect({ 'seats.bo-seat.role': 'player' });
  });

  it("outlasts another player's proposal of a character, which stays", () => {
    given(ada(), bo(), force, roll(3, 3), as('bo', { type: 'character.propose', name: 'Cy' }))
      .when(plus(1))
      .logs('move.rolled', { dice: [3, 3], total: 7 })
      .expect({ 'proposals.cy.sheet.name': 'Cy' });
  });

  describe('with clocks', () => {
    const clock = (id: string) => ({ type: 'clock.add', id, name: id, segments: 6 });
    const tick = (id: string, by = 1) => ({ type: 'clock.tick', clock: id, by });
    const missed = () => given(ada(), clock('alarm'), clock('dawn'), tick('alarm'), force, roll(3, 3));
    const raisesAlarm = narrate({ effects: [{ type: 'tick-clock', clock: 'alarm', by: 2 }] });

    it("takes back the move's own ticks, and keeps the GM's", () => {
      missed()
        .when(tick('alarm'), raisesAlarm, tick('dawn', 3), clock('storm'))
        .expect({ 'clocks.alarm.filled': 4 })
        .when(plus(1))
        .expect({ 'clocks.alarm.filled': 2, 'clocks.dawn.filled': 3, 'clocks.storm.filled': 0 })
        .when(tick('alarm'), plus(2))
        .expect({ 'clocks.alarm.filled': 3 });
    });

    it('is too late once the GM has built on a tick of the move', () => {
      missed().when(raisesAlarm, tick('alarm')).refuses(plus(1), 'not-found');
    });
  });

  it('is open again when what closed it is undone', () => {
    given(ada(), force, roll(3, 4), bo(), { type: 'history.undo' })
      .when(plus(1))
      .logs('move.rolled', { total: 8 });
  });

  it('is too late once anything outside the move has changed the game', () => {
    given(ada(), force, roll(3, 4), bo()).refuses(plus(1), 'not-now', /Undo what followed/);
    given(ada(), force, roll(6, 6), force).when(plus(1)).logs('history.rewound');
  });

  it("is the GM's, and cannot change how many dice there were", () => {
    given(ada(), force, roll(3, 4))
      .refuses(as('ada', plus(1)), 'forbidden')
      .refuses(amend({ advantage: true }), 'against-rules', /dice have fallen/);
  });
});

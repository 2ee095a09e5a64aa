import { describe, expect, it } from 'vitest';
import {
  ada,
  amend,
  apply,
  as,
  bo,
  cancel,
  checked,
  choose,
  configure,
  declare,
  narrate,
  offer,
  pass,
  proceed,
  question,
  revise,
  roll,
  shape,
  spell,
  withdraw,
} from '../../../../test/support/academy.js';
import { campaign, given, type Story } from '../../../../test/support/given.js';

const force = declare('force-your-way');
const modifier = (value: number) => amend({ modifiers: [{ value, reason: 'Mud' }] });

it('does not offer to pass as stable what a binding concern forbids', () => {
  const stableIn = (story: Story) =>
    story.actions(undefined, { detail: true }).find(({ type }) => type === 'move.check')!.schema!.properties!
      .stable;
  expect(stableIn(given(ada({ glyphs: ['stoss'] }), shape()))).toMatchObject({ const: false });
  expect(stableIn(given(ada({ glyphs: ['faden'] }), shape()))).not.toHaveProperty('const');
});

describe('a roll', () => {
  it.each([
    [-5, -3, 'miss'],
    [-2, 0, 'miss'],
    [4, 6, 'miss'],
    [5, 7, 'mixed'],
    [7, 9, 'mixed'],
    [8, 10, 'strong'],
    [20, 22, 'strong'],
  ])('of 1 + 1 with %i totals %i, which is %s', (value, total, band) => {
    given(ada(), force, modifier(value), roll(1, 1)).logs('move.rolled', { total, band });
  });

  it('logs each modifier with its source, and reads as a GM would say it', () => {
    const story = given(ada({ forward: [{ value: 1 }, { value: 1 }] }), checked(), modifier(-2)).when(
      roll(3, 4),
    );
    story.logs('move.rolled', {
      modifiers: [{ value: 2, reason: 'Finesse' }, { value: 1 }, { value: 1 }, { value: -2 }],
      total: 9,
    });
    expect(story.sentences()).toContain(
      'Ada casts Pin the gate shut: 3 + 4, +2 Finesse, +1 Forward, +1 Forward, -2 Mud = 9, a mixed success.',
    );
  });

  it('takes the attribute that the GM corrects it to', () => {
    given(ada(), force)
      .refuses(amend({ attribute: 'finess' }), 'invalid', /"finesse"/)
      .refuses(as('ada', amend({ advantage: true })), 'forbidden')
      .when(amend({ attribute: 'finesse' }), roll(4, 4))
      .logs('move.rolled', { total: 10 });
  });

  it.each([
    [{ advantage: true }, [1, 5, 4], [5, 4]],
    [{ disadvantage: true }, [1, 5, 4], [1, 4]],
    [{ advantage: true, disadvantage: true }, [1, 5], [1, 5]],
  ])('with %j keeps the right dice of %j', (terms, dice, kept) => {
    given(ada(), force, amend(terms), amend(terms), roll(...dice)).logs('move.rolled', { dice, kept });
  });

  it('can roll twice for advantage instead', () => {
    const twice = (terms: object) =>
      given(configure({ advantage: 'rollTwice' }), ada(), force, amend({ ...terms }));
    twice({ advantage: true })
      .when(roll(6, 1, 4, 4))
      .logs('move.rolled', { kept: [4, 4] });
    twice({ disadvantage: true })
      .when(roll(6, 1, 4, 4))
      .logs('move.rolled', { kept: [6, 1] });
  });

  it('refuses dice that were not the ones asked for', () => {
    given(ada(), force)
      .refuses(roll(3), 'invalid', /2 dice/)
      .refuses(roll(3, 7), 'invalid', /dice\[1\].*1 to 6/)
      .refuses(roll(0, 1), 'invalid', /dice\[0\]/);
  });

  it("is the server's alone, unless the campaign takes real dice", () => {
    campaign({ dice: 'server' })
      .when(ada(), force)
      .refuses(roll(6, 6), 'against-rules', /server/)
      .when(roll())
      .logs('dice.rolled', {
        source: 'server',
        seed: 'open',
        dice: [
          { index: 0, sides: 6 },
          { index: 1, sides: 6 },
        ],
      })
      .logs('move.rolled', { source: 'server' });
  });
});

describe('the flow', () => {
  it('logs every step, the automatic ones too', () => {
    const story = given(ada()).when(force, roll(3, 4), choose('exposed'));
    story.logs(
      'flow.transitioned',
      { from: 'declare', to: 'stabilityCheck.ruling', trigger: 'auto' },
      { from: 'stabilityCheck.ruling', to: 'roll', trigger: 'auto' },
      { from: 'roll', to: 'band', trigger: 'move.roll' },
      { from: 'band', to: 'choose.mixed.price', trigger: 'auto' },
      { from: 'choose.mixed.price', to: 'resolved', trigger: 'move.choose', machine: 'force-your-way' },
    );
  });

  it('can have the GM check every move', () => {
    given(configure({ gmChecksEveryMove: true }), ada(), force).expect({ 'flows.m.step': 'stabilityCheck' });
  });

  it('lets the player go ahead, revise or withdraw when it is unstable', () => {
    const unstable = () =>
      given(ada(), shape(), question('Too far.')).refuses(roll(6, 6), 'not-now', /move.proceed/);
    expect(
      unstable()
        .waiting()
        .map(({ type }) => type),
    ).toEqual(['move.proceed', 'move.revise', 'move.withdraw']);
    unstable().when(as('ada', proceed())).expect({ 'flows.m.step': 'roll' });
    unstable().when(as('ada', withdraw())).logs('flow.closed', { outcome: 'withdrawn' });
    unstable()
      .when(as('ada', revise({ declaration: spell({ intent: 'Wedge it' }) })))
      .expect({
        'flows.m': { at: 'stabilityCheck.ruling', declaration: { intent: 'Wedge it' } },
        'flows.m.unstable': undefined,
      });
  });

  it('checks a revised declaration again, even once it was passed', () => {
    given(ada(), checked({}, { baseCost: 0 }), revise({ attribute: 'willpower' }))
      .expect({ 'flows.m.step': 'stabilityCheck', 'flows.m.ruling': undefined })
      .when(pass(), roll(3, 3))
      .logs('move.rolled', { total: 7 });
  });

  it('cannot be withdrawn after the roll, but the GM can cancel it, and what was paid stands', () => {
    given(ada(), checked(), roll(1, 1))
      .refuses(withdraw(), 'not-now')
      .refuses(as('ada', cancel()), 'forbidden')
      .when({ ...cancel(), reason: 'Wrong caster' })
      .logs('move.calledOff', { reason: 'Wrong caster' })
      .expect({ 'flows.m': undefined, 'characters.ada.manaTrack.ticks': 1 });
  });

  it('runs beside others, each for its own player', () => {
    given(ada(), bo(), force, { ...force, flow: 'n', character: 'bo' })
      .refuses(force, 'not-now', /not free/)
      .refuses(as('bo', roll(6, 6)), 'forbidden')
      .refuses(as('bo', { ...force, flow: 'o' }), 'forbidden')
      .when(as('bo', { ...roll(6, 6), flow: 'n' }))
      .expect({ 'flows.n': undefined, 'flows.m.step': 'roll' });
  });

  it('refuses an old revision, so a double click skips no step', () => {
    const story = given(ada(), declare('strike-in-combat'), roll(6, 6));
    const click = { ...choose('bad-spot'), revision: story.state.flows.m?.revision };
    story.when(click).refuses(click, 'not-now', /revision/);
  });

  it("applies a Hard Move's effects to whoever made the move, or to whom they name", () => {
    given(ada({ armor: 1 }), bo(), force, roll(1, 1))
      .refuses(narrate({ effects: [{ type: 'wund' }] }), 'invalid', /effects\[0\].type.*"wound"/)
      .refuses(narrate({ effects: [{ type: 'wound', to: 'boo' }] }), 'not-found', /"bo"/)
      .when(
        narrate({
          effects: [
            { type: 'damage', amount: 3 },
            { type: 'wound', to: 'bo' },
          ],
        }),
      )
      .expect({ 'characters.ada.wounds': 2, 'characters.bo.wounds': 1 });
  });

  it('tells the GM of an effect that could not land, and lets the choice stand', () => {
    const overreach = {
      id: 'overreach',
      text: 'It costs gold',
      effects: [{ type: 'spend', resource: 'gold' }],
    };
    given(
      ada(),
      checked({}, { outOfReady: true }),
      roll(3, 3),
      offer(overreach, 'resonant-echo'),
      choose('overreach'),
    )
      .logs('effect.skipped', { effect: 'spend' })
      .expect({ 'flows.m': undefined });
  });

  it('closes with its character, and forgets a target who leaves', () => {
    given(ada(), bo(), declare('strike-in-combat', { target: 'bo' }), {
      type: 'character.remove',
      character: 'bo',
    })
      .expect({ 'flows.m.target': undefined })
      .when({ type: 'character.remove', character: 'ada' })
      .logs('flow.closed', { outcome: 'cancelled' });
  });

  it('suggests the nearest move for a misspelt one', () => {
    given(ada()).refuses(declare('shape-the-matrx'), 'not-found', /"shape-the-matrix"/);
  });

  it('takes `constructor` for an ordinary id', () => {
    given({ type: 'character.add', id: 'constructor', name: '建造者', resources: { constructor: 1 } })
      .refuses({ ...roll(1, 1), flow: 'constructor' }, 'not-found')
      .when(
        { ...force, flow: 'constructor', character: 'constructor' },
        { ...roll(6, 6), flow: 'constructor' },
      )
      .when(apply({ type: 'gain', to: 'constructor', resource: 'constructor' }))
      .sheet('constructor', { name: '建造者', resources: { constructor: 2 } });
  });
});

import { describe, expect, it } from 'vitest';
import {
  ada,
  amend,
  as,
  bo,
  cast,
  checked,
  choose,
  configure,
  cy,
  declare,
  enemy,
  join,
  narrate,
  offer,
  pass,
  roll,
  shape,
  spell,
} from '../../../test/support/academy.js';
import { given } from '../../../test/support/given.js';

const two = { glyphs: ['faden', 'stoss'] };
const circle = () =>
  given(ada(), bo(), cy(), shape(spell(two)), join('bo', 'battery'), join('cy', 'anchor'), pass());

describe('Joint Casting', () => {
  it('masters on a mixed result, for the lead alone', () => {
    given(ada({ patterns: [{ ...spell(two), segments: 3 }] }), bo({ manaTrack: { ticks: 6 } }), cy())
      .when(shape(spell(two)), join('bo', 'battery'), join('cy', 'lens'), pass(), roll(1, 2, 4))
      .logs('move.rolled', { kept: [2, 4], total: 8 })
      .when(offer('channel-strain', 'resonant-echo'))
      .refuses(as('bo', choose('channel-strain')), 'forbidden')
      .when(as('ada', choose('channel-strain')))
      .sheet('ada', { manaTrack: { ticks: 0 }, wounds: 1, grimoire: [{ status: 'mastered' }] })
      .expect({ 'characters.ada.patterns.0.benefit': undefined })
      .sheet('bo', { manaTrack: { ticks: 7 }, wounds: 2, patterns: [], grimoire: [] })
      .sheet('cy', { wounds: 1, patterns: [] });
  });

  it("adds an Anchor's Memory to the limit of tags", () => {
    const tags = spell({ tags: ['a', 'b', 'c'] });
    const overreach = offer({ id: 'overreach', text: 'It tears' }, 'resonant-echo');
    given(ada(), cy(), shape(tags), join('cy', 'anchor'))
      .expect({ 'flows.m.concerns': [] })
      .when(pass(), roll(3, 4))
      .logs('move.rolled', { total: 9, flags: [] })
      .refuses(overreach, 'against-rules')
      .expect({ 'characters.ada.manaTrack.ticks': 1, 'characters.cy.manaTrack.ticks': 0 });
  });

  it("does not stack a Lens with the GM's advantage, and counts only the lead's Forward", () => {
    given(
      ada(),
      bo({ forward: [{ value: 3 }] }),
      shape(),
      join('bo', 'lens'),
      pass(),
      amend({ advantage: true }),
    )
      .when(roll(1, 2, 3))
      .logs('move.rolled', { kept: [2, 3], total: 7 })
      .sheet('bo', { forward: [{ value: 3 }] });
  });

  it('takes each role once, each helper once, and only from their own seat', () => {
    given(ada(), bo(), cy(), enemy('guard'), shape(), join('bo', 'lens'))
      .refuses(join('cy', 'lens'), 'against-rules', /taken/)
      .refuses(join('bo', 'anchor'), 'against-rules', /one role/)
      .refuses(join('ada', 'anchor'), 'against-rules', /leads/)
      .refuses(join('guard', 'anchor'), 'against-rules', /Student/)
      .refuses(as('ada', join('cy', 'anchor')), 'forbidden');
  });

  it('is for Shape the Matrix, before the roll, and reopens a check that was made', () => {
    given(ada(), bo(), declare('channel-unstructured-magic')).refuses(join('bo', 'lens'), 'against-rules');
    given(ada(), bo(), cy(), checked({}, { baseCost: 3 }), join('bo', 'battery'))
      .expect({ 'flows.m.step': 'stabilityCheck' })
      .when(pass(), roll(3, 3))
      .expect({ 'characters.bo.manaTrack.ticks': 3 })
      .refuses(join('cy', 'lens'), 'not-now');
  });

  it('locks a glyph for everyone, and makes a hazard once', () => {
    const locked = { lockedGlyphs: ['stoss'] };
    const offered = [roll(3, 3), offer({ id: 'geometric-blindness', glyph: 'stoss' }, 'bleeding-signature')];
    circle()
      .when(offered, choose('geometric-blindness'))
      .expect({ characters: { ada: locked, bo: locked, cy: locked } });
    circle().when(offered, choose('bleeding-signature')).logs('scene.marked', { until: 'cleared' });
  });

  it('brings a Hard Move on everyone, and a boon on the lead alone', () => {
    const hurt = { wounds: 2 };
    circle()
      .when(roll(1, 1), narrate({ effects: [{ type: 'wound', amount: 2 }] }))
      .expect({ characters: { ada: hurt, bo: hurt, cy: hurt } });
    circle().when(roll(6, 6), choose('forward')).logs('forward.gained', { character: 'ada' });
  });

  it('lets a helper leave, and takes no Battery who could not pay', () => {
    const leave = { type: 'move.leave', flow: 'm', character: 'bo', as: 'bo' };
    circle()
      .when(leave, pass(), roll(6, 6))
      .sheet('ada', { manaTrack: { ticks: 2 } });
    given(configure({ manaOverflow: 'refuse' }), ada(), bo({ manaTrack: { ticks: 7 } }), shape()).refuses(
      join('bo', 'battery'),
      'against-rules',
      /room for 0/,
    );
  });

  it('does not name a hidden Battery who cannot pay', () => {
    given(configure({ manaOverflow: 'refuse' }), ada(), bo({ hidden: true, manaTrack: { ticks: 6 } }))
      .when(shape(spell(two)), join('bo', 'battery'), pass())
      .refuses(as('ada', roll(6, 6)), 'against-rules', /^The ticks of this spell cannot be paid.$/);
  });

  it('is offered to each helper in their own actions', () => {
    const joins = given(ada(), bo(), cast(), shape())
      .actions('bo')
      .filter(({ type }) => type === 'move.join');
    expect(joins).toHaveLength(3);
  });
});

describe('Channel Unstructured Magic', () => {
  const channel = (...dice: number[]) =>
    given(ada({ armor: 2, lockedGlyphs: ['faden'] }), declare('channel-unstructured-magic'), roll(...dice));

  it.each([[[5, 4]], [[3, 3]], [[1, 1]]])('wounds on %j, with no tick and no clock', (dice) => {
    channel(...dice).sheet('ada', { wounds: 1, manaTrack: { ticks: 0 }, patterns: [] });
  });

  it('leaves the complication to the GM, who may write their own', () => {
    channel(3, 3)
      .refuses(as('ada', choose('alerting-enemies')), 'forbidden')
      .when(choose('wound'))
      .sheet('ada', { wounds: 2 });
    channel(3, 3).when(choose('collateral-damage')).logs('scene.marked', { until: 'scene' });
    channel(3, 3)
      .when(choose({ id: 'other', text: 'Frost everywhere', effects: [{ type: 'mark-ticks' }] }))
      .expect({ 'scene.marks': [{ name: 'Frost everywhere' }], 'characters.ada.manaTrack.ticks': 1 });
  });

  it('is done on 10+, and waits for a Hard Move on a miss', () => {
    channel(5, 4).expect({ 'flows.m': undefined });
    channel(1, 1).when(narrate()).logs('move.narrated', { hardMove: true });
  });
});

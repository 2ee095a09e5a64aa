import { describe, expect, it } from 'vitest';
import {
  ada,
  as,
  bo,
  cast,
  checked,
  choose,
  configure,
  cy,
  declare,
  end,
  narrate,
  offer,
  pass,
  roll,
  shape,
  spell,
} from '../../../test/support/academy.js';
import { given } from '../../../test/support/given.js';

describe('Decode the Pattern', () => {
  const decode = declare('decode-the-pattern', { declaration: { glyph: 'Riss' } });
  const stabilize = (fields = {}) => ({
    type: 'glyph.stabilize',
    character: 'ada',
    glyph: 'riss',
    progression: true,
    fiction: true,
    ...fields,
  });
  const at = (segments: number, provisionalUses = 0) => ({
    glyphClocks: [{ glyph: 'riss', segments, provisionalUses }],
  });
  const riss = { glyphs: ['riss', 'faden'] };

  it('advances on a miss, and unlocks nothing until the GM confirms both permissions', () => {
    given(ada(at(3)))
      .refuses(stabilize(), 'against-rules', /3\/4/)
      .when(decode, roll(1, 1), narrate())
      .sheet('ada', at(4))
      .when(shape(spell(riss)))
      .refuses(pass(), 'against-rules', /Riss/)
      .refuses(stabilize({ fiction: false }), 'against-rules', /fiction/)
      .refuses(stabilize({ progression: undefined }), 'against-rules', /progression/)
      .refuses(as('ada', stabilize()), 'forbidden')
      .when(stabilize(), pass(), roll(6, 6), choose('forward'))
      .sheet('ada', { glyphClocks: [], manaTrack: { ticks: 2 } })
      .refuses(decode, 'against-rules', /unlocked already/);
  });

  it('gives two segments, or one and a provisional use, never both', () => {
    const strong = () =>
      given(ada(), decode, roll(4, 4)).refuses(choose('two-segments', 'provisional-use'), 'against-rules');
    strong().when(choose('two-segments')).sheet('ada', at(2));
    strong().when(choose('provisional-use')).sheet('ada', at(1, 1));
    given(ada(at(3)), decode, roll(4, 4), choose('two-segments')).sheet('ada', at(4));
  });

  it.each([
    ['debt', 'cleared'],
    ['strain', 'scene'],
    ['unstable-side-effect', 'scene'],
    ['unwanted-attention', 'scene'],
    ['time-loss', 'scene'],
  ])('marks a segment on 7-9, at the cost of %s', (cost, until) => {
    given(ada(), decode, roll(3, 3), choose(cost)).sheet('ada', { ...at(1), conditions: [{ until }] });
  });

  it('makes a provisional use one cast with no instability', () => {
    given(ada(at(1, 1)), shape(spell(riss), { flow: 'n' }), { ...pass(), flow: 'n' }, cast(riss))
      .sheet('ada', at(1, 0))
      .refuses({ ...roll(6, 6), flow: 'n' }, 'against-rules', /Riss/)
      .when(shape(spell(riss)))
      .refuses(pass(), 'against-rules', /Riss/);
  });
});

describe('Deflect Magic', () => {
  const ward = (fields = {}) => ({
    ...spell({ intent: 'Shield', school: 'ward', glyphs: ['wacht'] }),
    ...fields,
  });
  const incoming = { damage: 3, condition: 'Burning' };
  const deflect = (fields = {}) => declare('deflect-magic', { declaration: { incoming }, ...fields });
  const warded = (sheet = {}) => given(ada({ grimoire: [ward()], ...sheet }), bo());

  it('needs a Mastered Abjuration spell, and is not offered without one', () => {
    const offered = (sheet: object) =>
      given(ada({ ...sheet }))
        .actions('ada')
        .some(({ move }) => move === 'deflect-magic');
    given(ada()).refuses(deflect(), 'against-rules', /no Mastered Abjuration/);
    given(ada({ grimoire: [ward({ flaw: 'Loud' })] })).refuses(deflect(), 'against-rules', /provisional/);
    given(ada({ grimoire: [ward({ school: 'projection' })] })).refuses(
      deflect({ declaration: { pattern: 'shield' } }),
      'against-rules',
      /Projection/,
    );
    expect([offered({}), offered({ grimoire: [ward({ school: 'Negation' })] })]).toEqual([false, true]);
  });

  it('needs the glyphs of its ward unlocked', () => {
    warded({ glyphs: ['faden'] }).refuses(deflect(), 'against-rules', /not unlocked Wacht/);
  });

  it('negates the spell on 10+, for no ticks', () => {
    warded()
      .when(deflect(), pass(), roll(4, 4))
      .sheet('ada', { wounds: 0, conditions: [], manaTrack: { ticks: 0 } });
  });

  it('lets nothing through on 7-9, for a tick or a bad position', () => {
    const mixed = () => warded().when(deflect(), pass(), roll(3, 3));
    mixed()
      .when(choose('tick'))
      .sheet('ada', { wounds: 0, conditions: [], manaTrack: { ticks: 1 } });
    mixed()
      .when(choose('knocked-back'))
      .sheet('ada', { wounds: 0, conditions: [{ name: 'Knocked out of position' }] });
  });

  it('offers no tick that the track would refuse', () => {
    warded({ manaTrack: { ticks: 6 } })
      .when(configure({ manaOverflow: 'refuse' }), deflect(), pass(), roll(3, 3))
      .refuses(choose('tick'), 'against-rules');
  });

  it('takes the whole spell and a Hard Move on a miss, even for an ally', () => {
    warded()
      .when(deflect({ target: 'bo' }), pass(), roll(1, 1), narrate())
      .sheet('ada', { wounds: 3, conditions: [{ name: 'Burning' }] })
      .sheet('bo', { wounds: 0 });
  });

  it('is shut off by Geometric Blindness, which spares Channel and Artifice', () => {
    warded({ inventory: [{ name: 'Ring', craft: 'artifice', glyphs: ['wacht'] }] })
      .when(
        checked({ glyphs: ['wacht', 'faden'] }),
        roll(3, 3),
        offer({ id: 'geometric-blindness', glyph: 'wacht' }, 'resonant-echo'),
      )
      .when(choose('geometric-blindness'))
      .refuses(deflect(), 'against-rules', /Wacht/)
      .when(declare('channel-unstructured-magic'), roll(6, 6), {
        type: 'item.use',
        character: 'ada',
        item: 'ring',
      })
      .when(end('scene'), deflect())
      .expect({ 'flows.m.move': 'deflect-magic' });
  });

  it('follows an Artifice item past a full track', () => {
    const item = { name: 'Rod', craft: 'artifice', glyphs: ['faden', 'stoss', 'kreis'], formula: 'shield' };
    given(
      ada({
        inventory: [item],
        grimoire: [ward({ benefit: 'reduce-cost', requirements: ['Chalk', 'Silence'] })],
      }),
      cy({ manaTrack: { ticks: 4 }, grimoire: [ward()] }),
    )
      .when(as('ada', { type: 'item.give', character: 'ada', item: 'rod', to: 'cy' }))
      .when(as('cy', { type: 'item.use', character: 'cy', item: 'rod' }))
      .logs('dice.rolled')
      .logs('pattern.advanced')
      .sheet('cy', { manaTrack: { ticks: 5 }, wounds: 1, inventory: [{ id: 'rod' }] })
      .sheet('ada', { manaTrack: { ticks: 0 }, wounds: 0, inventory: [] })
      .when(deflect({ character: 'cy' }), pass(), roll(3, 3), choose('tick'))
      .sheet('cy', { manaTrack: { ticks: 5 }, wounds: 2 });
  });
});

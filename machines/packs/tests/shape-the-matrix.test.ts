import { describe, expect, it } from 'vitest';
import {
  ada,
  apply,
  as,
  cast,
  checked,
  choose,
  configure,
  declare,
  end,
  narrate,
  offer,
  pass,
  PIN,
  proceed,
  question,
  revise,
  roll,
  shape,
  spell,
  withdraw,
} from '../../../test/support/academy.js';
import { given } from '../../../test/support/given.js';

const stack = (...glyphs: string[]) => ({ glyphs });
const ticks = (count: number) => ({ manaTrack: { ticks: count } });
const mixed = (fields?: Record<string, unknown>, ruling?: Record<string, unknown>) =>
  given(ada(), checked(fields, ruling), roll(3, 3));

describe('the cost', () => {
  it('is the base cost and a tick for each glyph after the first, paid in every band', () => {
    for (const dice of [
      [6, 6],
      [3, 3],
      [1, 1],
    ]) {
      given(ada(), checked(stack('faden', 'stoss', 'kreis'), { baseCost: 2 }), roll(...dice)).sheet(
        'ada',
        ticks(4),
      );
    }
    given(ada(), cast({}, { baseCost: 0 })).sheet('ada', ticks(0));
  });

  it('counts a glyph once, however it is spelt', () => {
    given(ada(), cast(stack('Stoß', ' stoss '))).sheet('ada', ticks(1));
  });

  it('is harmless on an exactly full track, and a Wound for each tick past it', () => {
    given(ada(ticks(4)), cast(stack('faden', 'stoss'))).sheet('ada', { ...ticks(6), wounds: 0 });
    given(ada({ ...ticks(5), armor: 2 }), cast(stack('faden', 'stoss', 'kreis'))).sheet('ada', {
      ...ticks(6),
      wounds: 2,
    });
  });

  it('can be set to refuse an overflow', () => {
    given(configure({ manaOverflow: 'refuse' }), ada(ticks(5)), checked(stack('faden', 'stoss')))
      .refuses(roll(6, 6), 'against-rules', /room for 1/)
      .when(withdraw(), cast())
      .sheet('ada', ticks(6));
  });

  it('is nothing for a cast withdrawn before the roll', () => {
    given(ada(), checked(), as('ada', withdraw())).sheet('ada', { ...ticks(0), patterns: [] });
  });

  it('comes back only by the GM', () => {
    given(ada(ticks(4)), end('scene'), end('day'), end('session'))
      .sheet('ada', ticks(4))
      .when(apply({ type: 'restore-ticks', to: 'ada', amount: 3 }))
      .sheet('ada', ticks(1));
  });
});

describe('the stability check', () => {
  it('never passes an unknown glyph as stable, though the player may go ahead', () => {
    given(ada({ glyphs: ['faden'] }), shape(spell(stack('faden', 'wacht'))))
      .expect({ 'flows.m.concerns': [{ text: expect.stringContaining('Wacht'), binding: true }] })
      .refuses(pass(), 'against-rules', /Wacht/)
      .when(question())
      .expect({ 'flows.m.unstable': 'Ada has not unlocked Wacht.' })
      .when(as('ada', proceed()))
      .expect({ 'flows.m.step': 'roll' });
  });

  it('lists a school that the caster lacks, and takes a Ward for Abjuration', () => {
    const limited = ada({ schools: ['Abjuration', 'Soul Magic'] });
    given(limited, shape())
      .expect({ 'flows.m.concerns': [{ binding: false }] })
      .when(pass());
    given(limited, shape(spell({ school: 'Ward' }))).expect({
      'flows.m': { concerns: [], declaration: { school: 'abjuration' } },
    });
  });

  it('names the field of a malformed declaration', () => {
    given(ada())
      .refuses(shape(spell({ school: 'projecton' })), 'invalid', /declaration.school.*"projection"/)
      .refuses(shape(spell({ glyphs: [] })), 'invalid', /declaration.glyphs/)
      .refuses(shape(spell({ scale: { effect: 'minor' } })), 'invalid', /declaration.scale.range/)
      .refuses(shape(spell({ school: undefined })), 'invalid', /declaration.school/);
  });
});

describe('a strong hit', () => {
  const strong = () => given(ada(), checked(), roll(4, 4));

  it('can add a tag, which is no part of the pattern', () => {
    strong()
      .refuses(choose('extra-tag'), 'invalid', /options\[0\].tag/)
      .when(choose({ id: 'extra-tag', tag: 'Lingering' }))
      .sheet('ada', { conditions: [{ name: 'Spell tag: Lingering' }] })
      .sheet('ada', { patterns: [{ tags: [] }] });
  });

  it('can give Forward, which the next roll of any move uses up', () => {
    strong()
      .when(choose('forward'), declare('force-your-way'), roll(5, 4))
      .logs('move.rolled', { total: 10, band: 'strong' })
      .sheet('ada', { forward: [] });
  });

  it('can avoid one of two things', () => {
    strong()
      .refuses(choose({ id: 'clean-cast', avoid: 'everything' }), 'invalid', /avoid/)
      .when(choose({ id: 'clean-cast', avoid: 'immediate-attention' }))
      .logs('move.chosen', { options: [{ values: { avoid: 'immediate-attention' } }] });
  });
});

describe('a mixed success', () => {
  it('has the GM offer two different consequences, and the player pick one of them', () => {
    mixed()
      .refuses(choose('channel-strain'), 'not-now')
      .refuses(offer('channel-strain'), 'against-rules', /2 options/)
      .refuses(offer('channel-strain', 'channel-strain'), 'against-rules', /twice/)
      .refuses(as('ada', offer('channel-strain', 'resonant-echo')), 'forbidden')
      .when(offer('channel-strain', 'resonant-echo'))
      .refuses(choose('structural-bleed'), 'against-rules', /channel-strain, resonant-echo/)
      .refuses(choose({ id: 'resonant-echo', ignore: true }), 'against-rules');
  });

  it('strains for 1 Wound, or 2 if highly ambitious', () => {
    const strain = [offer('channel-strain', 'resonant-echo'), choose('channel-strain')];
    mixed().when(strain).sheet('ada', { wounds: 1 });
    mixed({}, { highlyAmbitious: true }).when(strain).sheet('ada', { wounds: 2 });
  });

  it.each(['structural-bleed', 'resonant-echo', 'the-monkeys-paw'])(
    'marks the scene and the clock with %s',
    (id) => {
      mixed()
        .when(offer('channel-strain', id), choose(id))
        .expect({ 'scene.marks': [{ until: 'scene' }] })
        .sheet('ada', { wounds: 0, patterns: [{ segments: 1 }] })
        .when(end('scene'))
        .expect({ 'scene.marks': [] });
    },
  );

  it('leaves a Bleeding Signature until the GM clears it', () => {
    mixed()
      .when(
        offer('channel-strain', { id: 'bleeding-signature', hazard: 'smoke' }),
        choose('bleeding-signature'),
      )
      .when(end('scene'), end('quest'), end('session'))
      .expect({ 'scene.marks': [{ name: 'Bleeding Signature (smoke)', until: 'cleared' }] })
      .when(apply({ type: 'clear-scene-mark', name: 'bleeding signature (smoke)' }))
      .expect({ 'scene.marks': [] });
  });

  it('blinds to one glyph of the stack for the scene', () => {
    mixed(stack('wacht', 'faden'))
      .refuses(
        offer('channel-strain', { id: 'geometric-blindness', glyph: 'kreis' }),
        'against-rules',
        /glyph/,
      )
      .when(
        offer('channel-strain', { id: 'geometric-blindness', glyph: 'Wacht' }),
        choose('geometric-blindness'),
      )
      .sheet('ada', { lockedGlyphs: ['wacht'], patterns: [{ segments: 1 }] })
      .refuses(shape(spell(stack('wacht'))), 'against-rules', /Wacht/)
      .refuses(shape(spell(stack('wacht', 'stoss'))), 'against-rules', /Wacht/)
      .when(cast(stack('faden')), end('scene'), cast(stack('wacht')))
      .sheet('ada', { lockedGlyphs: [] });
  });
});

describe('Pushing', () => {
  const overreach = { id: 'overreach', text: 'The gate fuses', effects: [{ type: 'wound', amount: 3 }] };
  const threeTags = { tags: ['forceful', 'messy', 'area'] };

  it('costs nothing on the roll, and lets one offer be an overreach', () => {
    given(ada(), checked(threeTags), roll(3, 4))
      .logs('move.rolled', { total: 9, flags: ['pushing'] })
      .refuses(offer(overreach, { ...overreach, text: 'Another' }), 'against-rules')
      .when(offer(overreach, 'resonant-echo'), as('ada', choose('overreach')))
      .sheet('ada', { wounds: 3, conditions: [{ name: 'The gate fuses' }] });
  });

  it('begins only past Calculation, or when the GM flags it', () => {
    mixed({ tags: ['forceful', 'messy'] }).refuses(
      offer(overreach, 'resonant-echo'),
      'against-rules',
      /overreach/,
    );
    mixed({}, { outOfReady: true }).logs('move.rolled', { flags: ['pushing'] });
    mixed({}, { beyondSafeTier: true }).logs('move.rolled', { flags: ['pushing'] });
  });
});

describe('the Spell Clock', () => {
  it('is Mastered at four successes, which writes one Grimoire entry', () => {
    given(ada(), cast(), cast(), cast())
      .sheet('ada', { patterns: [{ segments: 3, status: 'developing' }], grimoire: [] })
      .when(cast(), cast())
      .logs('pattern.mastered', { pattern: PIN })
      .sheet('ada', {
        ...ticks(5),
        patterns: [{ segments: 4, status: 'mastered' }],
        grimoire: [{ pattern: PIN }],
      });
  });

  it('does not move on a miss', () => {
    given(ada(), checked(), roll(1, 1), narrate()).sheet('ada', { patterns: [] });
    given(ada(), cast(), checked(), roll(1, 1), narrate()).sheet('ada', { patterns: [{ segments: 1 }] });
  });

  it('ignores case, spacing, Unicode form, order and attribute', () => {
    const again = spell({ intent: '  CAFE\u0301 light', glyphs: ['Stoss', 'Faden'], tags: ['B', 'a'] });
    given(ada(), cast({ intent: 'Café light', glyphs: ['faden', 'stoss'], tags: ['a', 'b'] }))
      .when(shape(again, { attribute: 'willpower' }), pass(), roll(6, 6))
      .sheet('ada', { patterns: [{ segments: 2 }] });
  });

  it.each([
    { intent: 'Open the gate' },
    { school: 'alteration' },
    stack('faden', 'stoss'),
    { scale: { effect: 'minor', range: 'far', area: 'single', duration: 'brief' } },
    { tags: ['messy'] },
  ])('is another clock with %j', (change) => {
    given(ada(), cast(), cast(change)).sheet('ada', { patterns: [{ segments: 1 }, { segments: 1 }] });
  });

  it('counts a declaration that the GM files under a known pattern', () => {
    given(ada(), cast(), shape(spell({ intent: 'Hold the gate' })))
      .refuses(pass({ fileUnder: 'nothing' }), 'against-rules', /fileUnder/)
      .when(pass({ fileUnder: PIN }), roll(6, 6))
      .sheet('ada', { patterns: [{ segments: 2 }] });
  });

  it('casts a pattern by its id on its last ruling, with no check', () => {
    given(
      ada(),
      cast({}, { baseCost: 1 }),
      checked({}, { baseCost: 2 }),
      roll(1, 1),
      narrate(),
      shape({ pattern: PIN }),
    )
      .expect({ 'flows.m.step': 'roll' })
      .when(roll(6, 6))
      .sheet('ada', { ...ticks(5), patterns: [{ segments: 2 }] });
  });

  it("cannot shed the GM's ruling by being revised, or declared again, by its id", () => {
    const dear = { ...question(), ruling: { baseCost: 4 } };
    const ruled = () => given(ada(), cast({}, { baseCost: 0 }), shape(), dear);
    ruled()
      .when(revise({ declaration: { pattern: PIN } }))
      .expect({ 'flows.m.step': 'stabilityCheck' });
    ruled()
      .when(withdraw(), shape({ pattern: PIN }), roll(6, 6))
      .sheet('ada', ticks(4));
  });

  it('still waits for the GM when the service has a concern', () => {
    given(ada(), cast({ tags: ['a', 'b', 'c'] }), shape({ pattern: PIN })).expect({
      'flows.m.step': 'stabilityCheck',
    });
    given(ada()).refuses(shape({ pattern: PIN }), 'not-found');
  });
});

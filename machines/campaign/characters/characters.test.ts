import { describe, expect, it } from 'vitest';
import { ada, apply, as, configure, declare, end, enemy } from '../../../test/support/academy.js';
import { given } from '../../../test/support/given.js';
import { LIMITS } from '../../core/limits.js';

const change = (fields: object) => ({ type: 'character.change', character: 'ada', ...fields });

describe('a sheet', () => {
  it('starts a party character as a Student and a Caster with the five glyphs', () => {
    given({ type: 'character.add', name: "Zoë O'Hara" }).sheet('zoe-ohara', {
      ...{ roles: ['student', 'caster'], sanity: 5, damage: 1, armor: 0, wounds: 0, timeSlots: 3 },
      glyphs: ['faden', 'stoss', 'wacht', 'anker', 'kreis'],
      manaTrack: { ticks: 0, size: 4 },
    });
  });

  it('gives the opposition no magic unasked', () => {
    given(enemy('guard')).expect({ 'characters.guard.manaTrack': undefined, 'characters.guard.roles': [] });
  });

  it('changes only what is named, and resizes the Mana Track', () => {
    given(ada({ wounds: 1, manaTrack: { ticks: 2 } }), change({ attributes: { willpower: 4 } })).sheet(
      'ada',
      {
        wounds: 1,
        attributes: { finesse: 2, willpower: 4 },
        manaTrack: { ticks: 2, size: 8 },
      },
    );
  });

  it('follows its Wound limit down and up again', () => {
    given(ada({ maxWounds: 2 }), apply({ type: 'wound', to: 'ada', amount: 5 }))
      .sheet('ada', { wounds: 2, down: true })
      .when(apply({ type: 'heal', to: 'ada', amount: 1 }))
      .sheet('ada', { wounds: 1, down: false })
      .when(change({ wounds: 2 }))
      .sheet('ada', { down: true })
      .when(change({ maxWounds: null }))
      .expect({ 'characters.ada.down': false, 'characters.ada.maxWounds': undefined });
  });

  it("is the GM's to write", () => {
    given(ada())
      .refuses(as('ada', change({ wounds: 0 })), 'forbidden')
      .refuses(ada(), 'against-rules', /already/);
  });

  it('is refused with the field at fault', () => {
    given()
      .refuses(ada({ armour: 1 }), 'invalid', /"armour".*"armor"/)
      .refuses(ada({ name: ' ' }), 'invalid', /^name/)
      .refuses(ada({ name: 'A\0' }), 'invalid', /^name.*NUL/)
      .refuses(ada({ name: 'A\ud800' }), 'invalid', /^name.*surrogate/)
      .refuses(ada({ id: 'gm' }), 'invalid', /^id/)
      .refuses(ada({ manaTrack: { ticks: 7 } }), 'invalid', /^manaTrack.ticks/)
      .refuses(ada({ attributes: { mental: 1.5 } }), 'invalid', /^attributes.mental/);
  });
});

describe("the GM's corrections", () => {
  it('apply all of their effects or none', () => {
    given(ada())
      .refuses(apply({ type: 'wound' }), 'invalid', /effects\[0\].to/)
      .refuses(
        apply({ type: 'wound', to: 'ada' }, { type: 'spend', to: 'ada', resource: 'gold' }),
        'against-rules',
        /gold/,
      )
      .when(apply({ type: 'lose-sanity', to: 'ada', amount: 9 }, { type: 'restore-sanity', to: 'ada' }))
      .sheet('ada', { wounds: 0, sanity: 1, hollow: false });
  });

  it('refuse a condition that could never be judged', () => {
    const wound = (when: unknown) => apply({ type: 'wound', to: 'ada', when });
    given(ada())
      .refuses(wound({ type: 'nope' }), 'invalid', /effects\[0\].when.type/)
      .refuses(wound({ not: '$x.y' }), 'invalid', /effects\[0\].when.not/)
      .refuses(wound({ type: 'has-time' }), 'invalid', /when.of/)
      .when(wound({ type: 'has-time', of: 'ada' }))
      .sheet('ada', { wounds: 1 });
  });

  it.each(['scene', 'quest', 'day', 'session'])(
    'can make a mark that only the end of the %s lifts',
    (until) => {
      const others = ['scene', 'quest', 'day', 'session'].filter((period) => period !== until);
      given(ada(), apply({ type: 'mark', to: 'ada', name: 'Soaked', until }), others.map(end))
        .sheet('ada', { conditions: [{ name: 'Soaked' }] })
        .when(end(until))
        .sheet('ada', { conditions: [] });
    },
  );
});

it('lengthens today along with the setting, and keeps what was used', () => {
  given(ada({ timeSlots: 2 }), configure({ timeSlotsPerDay: 6 }))
    .sheet('ada', { timeSlots: 5 })
    .refuses(configure({ timeSlotsPerDay: 25 }), 'invalid', /settings.timeSlotsPerDay/);
});

it('holds a text of the stated length in any script, and no more', () => {
  const note = (text: string) => ({ type: 'note.add', text });
  given(note('😀'.repeat(LIMITS.text))).refuses(note('a'.repeat(LIMITS.text + 1)), 'invalid', /^text/);
});

it("holds the stated number of one seat's open flows, and no more", () => {
  const move = declare('force-your-way', { flow: undefined });
  const story = given(
    ada(),
    Array.from({ length: LIMITS.openFlows }, () => move),
  ).refuses(move, 'against-rules', /100/);
  expect(Object.keys(story.state.flows)).toHaveLength(LIMITS.openFlows);
});

it('lets the GM undo what moves did: Forward, a glyph lock, a mark and a spent Time Slot', () => {
  const burdened = {
    forward: [{ value: 1 }],
    lockedGlyphs: ['faden'],
    conditions: [{ name: 'Soaked' }],
    timeSlots: 0,
  };
  const relief = [
    { type: 'clear-forward' },
    { type: 'free-glyph', glyph: 'Faden' },
    { type: 'clear-mark', name: 'soaked' },
    { type: 'gain-time' },
  ];
  given(ada(burdened), apply(...relief.map((effect) => ({ ...effect, to: 'ada' })))).sheet('ada', {
    forward: [],
    lockedGlyphs: [],
    conditions: [],
    timeSlots: 1,
  });
});

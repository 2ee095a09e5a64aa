import { describe, expect, it } from 'vitest';
import { given } from '../../../test/support/given.js';
import { writtenOut } from './written.js';

const add = (fields: object) => ({ type: 'character.add', ...fields });
const change = (fields: object) => ({ type: 'character.change', character: 'bo', ...fields });
const gnoll = add({ name: 'Gnoll', hidden: true, side: 'opposition', armor: 1, attributes: { physical: 2 } });
const scale = { effect: 'minor', range: 'self', area: 'single', duration: 'brief' };

describe('a sheet that is written out', () => {
  it('makes the same character in another campaign', () => {
    const { bo } = given(
      add({
        ...{ name: 'Bo', description: 'Tall.', roles: ['caster'], maxWounds: 3, wounds: 1, sanity: 0 },
        ...{ veiled: true, alias: 'Bo the Tall', attributes: { finesse: 2 }, manaTrack: { ticks: 5 } },
        recipes: ['Tonic', { name: 'Salve', effects: [{ type: 'heal' }] }],
        grimoire: [{ intent: 'Shield', school: 'abjuration', glyphs: ['kreis'], scale }],
        projects: [{ name: 'Cart', complexity: 3, progress: 2 }],
        essence: { spellcaster: 2, spells: [{ name: 'Mire', type: 'incantation', cost: 1 }] },
        mage: { skill: 1, permanents: [{ name: 'Stone', tapFor: 'R' }] },
        id: 'bo',
      }),
      change({ mage: { spellBook: [{ name: 'Storm', cost: '4RR' }] } }),
    ).state.characters;
    expect(given(add(writtenOut(bo!))).state.characters.bo).toEqual(bo);
  });

  it("calls its owner $actor, and leaves out effects that name this campaign's people", () => {
    const inventory = [
      { name: 'Charm', effects: [{ type: 'heal', to: 'bo' }] },
      { name: 'Doll', effects: [{ type: 'heal' }, { type: 'wound', to: 'cy' }] },
    ];
    const { bo } = given(add({ name: 'Bo' }), add({ name: 'Cy' }), change({ inventory })).state.characters;
    const items = given(add(writtenOut(bo!))).state.characters.bo!.inventory!;
    expect(items.map(({ effects }) => effects)).toEqual([[{ type: 'heal', to: '$actor' }], undefined]);
  });
});

describe('a copy', () => {
  it('is in sight, takes changes, and tells nothing of a hidden source', () => {
    const story = given(
      add({ name: 'Bo' }),
      { ...gnoll, id: 'bestiary-1' },
      add({ from: 'bestiary-1', name: 'Fang', attributes: { mental: 1 } }),
    ).sheet('fang', { hidden: false, side: 'opposition', armor: 1, attributes: { physical: 2, mental: 1 } });
    expect(story.shownTo('bo')).not.toMatch(/bestiary|gnoll/i);
  });

  it("has no id that counts its source, and joins its kind's group", () => {
    expect(Object.keys(given(gnoll, add({ from: 'gnoll' })).state.characters)).toEqual(['gnoll', 'gnoll-1']);
    given(gnoll, add({ from: 'gnoll', count: 2 }), add({ from: 'gnoll' })).expect({
      'characters.gnoll-group-1.name': 'Gnoll 1',
      'characters.gnoll-group-3': { name: 'Gnoll 3', group: 'gnoll-group' },
    });
    given(add({ name: 'Rat', count: 2 }), add({ from: 'rat-1' })).sheet('rat-3', { name: 'Rat 3' });
  });

  it("keeps its source's veil", () => {
    const story = given(
      add({ name: 'Bo' }),
      { ...gnoll, id: 'b1', veiled: true, alias: 'Shape' },
      add({ from: 'b1' }),
    );
    story.sheet('shape', { trueName: 'Gnoll' });
    expect(story.shownTo('bo')).not.toMatch(/gnoll/i);
  });

  it('needs a source, and anything else a name', () => {
    given(gnoll)
      .refuses(add({ from: 'gnol' }), 'not-found', /"gnoll"/)
      .refuses(add({}), 'invalid', /^name: is missing/);
  });
});

it("tells what came and went in a sheet's change, in lists at any depth", () => {
  const mage = (name: string) => ({ skill: 3, spellBook: [{ name, cost: 'R' }] });
  const story = given(
    add({ name: 'Bo', inventory: [{ name: 'Torch' }, { name: 'Map' }], mage: mage('Shock') }),
  ).when(
    change({
      inventory: [{ name: 'Map' }, { name: 'Rope' }],
      conditions: [{ name: 'Wet' }],
      mage: mage('Blaze'),
    }),
  );
  expect(story.sentences('cy')).toEqual([
    `The GM changes Bo's sheet: conditions (gained "Wet"), inventory (gained "Rope"; lost "Torch") and mage (spell book: gained "Blaze"; spell book: lost "Shock").`,
  ]);
});

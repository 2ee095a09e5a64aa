import { describe, expect, it } from 'vitest';
import { campaign, given, type Story } from '../../../test/support/given.js';
import { rules } from '../../../test/support/rules.js';
import { REHEARSAL_DICE } from '../../core/dice.js';
import { LIMITS } from '../../core/limits.js';
import { actionsFor, commandOfAction } from '../actions.js';
import { administer } from '../decide.js';
import { stateFor } from '../view.js';

const add = (fields: object) => ({ type: 'character.add', ...fields });
/** `as: 'sam'` is the seat `sam-seat`. */
const propose = (fields: object = {}) => ({ type: 'character.propose', as: 'sam', name: 'Wren', ...fields });
const approve = (fields: object = {}) => ({ type: 'character.approve', character: 'wren', ...fields });

function administered(story: Story, command: object) {
  const request = { command, seat: story.state.seats['the-gm']!, chance: REHEARSAL_DICE };
  const { seq, state } = administer(rules, story.position, request) as never;
  story.position = { seq, state };
  return story;
}
const withSam = (story = given()) =>
  administered(story, { type: 'seat.add', seat: 'sam-seat', name: 'Sam', role: 'player' }).when({
    type: 'note.add',
    text: 'We begin.',
  });
const sam = (story: Story) => story.state.seats['sam-seat']!;
const samsActions = (story: Story) =>
  actionsFor(rules, story.position, sam(story), { detail: 'needs' }) as never[];

describe('a proposed character', () => {
  it("is an empty seat's obvious action, then the GM's, and is in play on that seat once approved", () => {
    const story = withSam();
    expect(samsActions(story)[0]).toMatchObject({ type: 'character.propose', primary: true });
    story.when(propose({ attributes: { physical: 3, mental: 1 }, description: 'A courier.' }));
    expect(story.expect({ 'proposals.wren.seat': 'sam-seat' }).state.characters).toEqual({});
    expect(samsActions(story).filter(({ primary }) => primary)).toEqual([]);
    expect(story.actions()[0]).toMatchObject({ title: 'Approve Wren, for Sam', primary: true });

    story.when(approve({ attributes: { physical: 2 } })).expect({
      'characters.wren': { attributes: { physical: 2, mental: 1 }, description: 'A courier.' },
      'seats.sam-seat.characters': ['wren'],
      proposals: undefined,
    });
    expect(story.sentences('sam')).toEqual([
      'Wren enters the story.',
      'The GM approves Wren, with changes. Attributes, physical: 3 → 2.',
      'Sam now plays Wren.',
    ]);
  });

  it('is approved by a bare button, unless it was rewritten since', () => {
    const story = withSam().when(propose());
    const press = (id: string) => commandOfAction(rules, story.position, story.state.seats['the-gm']!, id);
    const { id } = story.actions()[0]!;
    expect(press(id)).toEqual(approve());
    story.when(propose({ armor: 9 }));
    expect(Object.keys(story.state.proposals!)).toEqual(['wren']);
    expect(press(id)).toMatchObject({ code: 'not-now' });
  });

  it('can be changed by its needs, and keeps the rest', () => {
    const story = withSam().when(propose({ attributes: { mental: 1 }, inventory: [{ name: 'Rope' }] }));
    const { id } = samsActions(story).find(({ title }) => title === 'Change your proposal: Wren')!;
    const command = commandOfAction(rules, story.position, sam(story), id, { 'attributes.social': '2' });
    story.when({ ...command, as: 'sam' } as never).expect({
      'proposals.wren.sheet': { attributes: { mental: 1, social: 2 }, inventory: [{ name: 'Rope' }] },
    });
  });

  it('is kept from other players, and can be declined or withdrawn', () => {
    const story = withSam(given(add({ id: 'bo', name: 'Bo' }))).when(propose());
    expect(story.shownTo('bo')).not.toMatch(/wren/i);
    expect(stateFor(sam(story), story.state).proposals).toHaveProperty('wren');
    story
      .refuses({ type: 'character.withdraw', as: 'bo', character: 'wren' }, 'not-found', /none to name/)
      .refuses(approve({ as: 'sam' }), 'forbidden')
      .when({ type: 'character.decline', character: 'wren', reason: 'Too strong' });
    expect(story.sentences('sam')).toEqual(['The GM declines Wren: Too strong.']);
    story
      .refuses(approve(), 'not-found')
      .when(propose(), { type: 'character.withdraw', as: 'sam', character: 'wren' });
    story.expect({ proposals: undefined });
    expect(story.shownTo('bo')).not.toMatch(/wren/i);
  });

  it.each([{ hidden: true }, { veiled: true }, { alias: 'X' }, { side: 'opposition' }, { group: 'gnoll' }])(
    "can't have %o",
    (fields) => void withSam().refuses(propose(fields), 'forbidden', /Only a GM/),
  );

  it('is bounded in number and in size', () => {
    const story = withSam().when(['A', 'B', 'C'].map((name) => propose({ name })));
    const inventory = Array.from({ length: 7 }, () => ({ name: 'Book', effect: 'x'.repeat(LIMITS.text) }));
    story
      .refuses(propose(), 'against-rules', /3 characters/)
      .refuses(propose({ name: 'A', inventory }), 'against-rules', /128 KiB/);
  });

  it("tells nothing of a hidden character's id, and never gets it", () => {
    const [haunted, plain] = [{ id: 'wren' }, { id: 'other' }].map((id) =>
      withSam(given(add({ ...id, name: 'Lurker', hidden: true }))).when(propose({ id: 'wren' })),
    );
    expect(haunted!.shownTo('sam')).toBe(plain!.shownTo('sam'));
    haunted!
      .when(approve())
      .expect({ 'characters.wren.name': 'Lurker', 'seats.sam-seat.characters': ['wren-2'] });
  });

  it.each(['removed', 'rewound away'])('does not get the id, and so the past, of one who was %s', (how) => {
    const story = withSam();
    const to = story.position.seq;
    story
      .when(add({ id: 'wren', name: 'Lurker', hidden: true }))
      .when(
        how === 'removed' ? { type: 'character.remove', character: 'wren' } : { type: 'history.rewind', to },
      )
      .when(propose(), approve());
    expect(sam(story).characters).toEqual(['wren-2']);
    expect(stateFor(sam(story), story.state)).not.toHaveProperty('departed');
  });

  it('waits again after a rewind, and comes back under the id that the seat kept', () => {
    const story = withSam().when(propose(), approve(), { type: 'history.rewind' });
    story.expect({ 'characters.wren': undefined, 'proposals.wren.id': 'wren' }).when(approve());
    story.expect({ 'characters.wren.name': 'Wren' });
    expect(sam(story).characters).toEqual(['wren']);
  });

  it('leaves its seat empty again when it is rewound away', () => {
    const story = withSam();
    story.when(propose(), approve(), { type: 'history.rewind', to: story.position.seq });
    expect(samsActions(story)[0]).toMatchObject({ title: 'Propose a character', primary: true });
  });

  it('comes into play with no seat, and a warning, if its player has left', () => {
    const story = administered(withSam().when(propose()), { type: 'seat.remove', seat: 'sam-seat' });
    story.when(approve()).logs('command.warned', { warnings: [{ code: 'no-seat' }] });
    expect(story.state.seats).not.toHaveProperty('sam-seat');
  });
});

describe("a player's own sheet", () => {
  const bomb = { name: 'Bomb', effects: [{ type: 'damage', amount: 1 }] };
  const change = (fields: object) => ({ type: 'character.change', as: 'bo', character: 'bo', ...fields });
  const open = () =>
    campaign({ settings: { playersEditSheets: true } }).when(
      add({ id: 'bo', name: 'Bo', inventory: [bomb] }),
      add({ id: 'cy', name: 'Cy' }),
    );
  const offered = (story: Story) => story.actions('bo').filter(({ type }) => type === 'character.change');

  it('is closed to them by default', () => {
    const story = given(add({ id: 'bo', name: 'Bo' })).refuses(
      change({ armor: 1 }),
      'forbidden',
      /playersEditSheets/,
    );
    expect(offered(story)).toEqual([]);
  });

  it('is theirs to change under the setting, before the whole table', () => {
    const story = open().when(change({ armor: 1, inventory: [bomb, { name: 'Rope' }] }));
    expect(story.sentences('cy')).toEqual([
      `A player changes Bo's sheet: armor to 1 and inventory (gained "Rope").`,
    ]);
    expect(offered(story)).toMatchObject([{ character: 'bo' }]);
  });

  it("is so but for what is the GM's", () => {
    open()
      .refuses(change({ character: 'cy', armor: 1 }), 'forbidden')
      .refuses(change({ hidden: true }), 'forbidden')
      .refuses(change({ side: 'opposition' }), 'forbidden')
      .refuses(
        change({ inventory: [{ ...bomb, effects: [{ type: 'damage', amount: 9 }] }] }),
        'forbidden',
        /effects/,
      )
      .when(change({ hidden: false, side: 'party', description: 'Tall.' }), change({ description: null }))
      .sheet('bo', { description: '' });
  });

  it('does not grow without end', () => {
    const keys = (from: number) =>
      Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`a${from + n}`, 0]));
    const inventory = Array.from({ length: 14 }, () => ({ name: 'Book', effect: 'x'.repeat(LIMITS.text) }));
    open()
      .when(change({ attributes: keys(0) }))
      .refuses(change({ attributes: keys(150) }), 'against-rules', /200 attributes/)
      .refuses(change({ inventory }), 'against-rules', /256 KiB/);
  });
});

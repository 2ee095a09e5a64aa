import { describe, expect, it } from 'vitest';
import { checkListByRehearsal } from '../../test/random/rehearsal.js';
import {
  ada,
  apply,
  as,
  bo,
  cast,
  declare,
  end,
  enemy,
  roll,
  shape,
  spell,
} from '../../test/support/academy.js';
import { advance, combat, intends, plans, resolve, start, toResolve } from '../../test/support/fight.js';
import { given, seatOf, type Story } from '../../test/support/given.js';
import { LIMITS } from '../core/limits.js';
import { bytesOf } from '../core/size.js';

const times = <T>(length: number, make: (n: number) => T): T[] => Array.from({ length }, (_, n) => make(n));
const long = (n: number) => String(n).padEnd(LIMITS.text, 'x');
const grimoire = (spells: number) => times(spells, (n) => spell({ intent: long(n) }));
const horde = (count: number, sheet = {}) => enemy('rat', { count, ...sheet });
const rats = (count: number) => times(count, (n) => `rat-${n + 1}`);
const change = (character: string, sheet: object) => ({ type: 'character.change', character, ...sheet });

function expectTrueLists(story: Story, ...characters: (string | undefined)[]) {
  for (const character of characters)
    checkListByRehearsal(
      { position: story.position, actions: () => story.actions(character) } as never,
      seatOf(character),
    );
}

it('measures a text as its JSON in UTF-8', () => {
  const value = { plain: 'abc', odd: ['\u0001"\\', 'é😀'], absent: undefined, inner: { year: 1999 } };
  expect(bytesOf(value)).toBe(Buffer.byteLength(JSON.stringify(value)));
});

describe('one command', () => {
  it('adds no more sheets than it may write', () => {
    const story = given().refuses(horde(10, { grimoire: grimoire(45) }), 'against-rules', /2 MiB/);
    const { characters } = story.when(horde(2, { grimoire: grimoire(45) })).state;
    expect(characters['rat-2']!.patterns).toBe(characters['rat-1']!.patterns);
  });

  it('applies no more effects than it may', () => {
    const wounds = (count: number) => apply(...times(count, () => ({ type: 'wound', to: rats(200) })));
    given(horde(200))
      .refuses(wounds(11), 'against-rules', /2000 effects/)
      .refuses(apply({ type: 'mark', name: long(0), to: rats(200) }), 'against-rules', /2 MiB/)
      .when(wounds(10))
      .sheet('rat-200', { wounds: 10 });
  });

  it('leaves out what a round would bring beyond that, tells the GM, and ends the round', () => {
    const fire = combat('sustain', {
      name: 'Fire',
      targets: rats(50),
      effects: times(30, () => ({ type: 'wound' })),
    });
    const story = given(horde(50), start('rat'), fire, fire, fire);
    while (!story.events.some(({ type }) => type === 'combat.carried')) story.when(advance());
    const wounds = Object.values(story.state.characters).reduce((sum, sheet) => sum + sheet.wounds, 0);
    expect(wounds).toBe(LIMITS.effects);
    story.logs('effect.skipped', { effect: 'wound', why: expect.stringContaining('2000 effects') });
  });

  it('leaves no more ongoing effects than a fight holds', () => {
    given(
      horde(1),
      start('rat'),
      times(LIMITS.list, (n) => combat('sustain', { name: `Smoke ${n}` })),
    )
      .refuses(combat('sustain', { name: 'Fog' }), 'against-rules', /200 ongoing/)
      .when(intends('rat-1', 'fog', 0, { ongoing: { name: 'Fog' } }), toResolve(), resolve('fog'))
      .logs('effect.skipped', { effect: 'Fog' });
  });

  it('ends a scene in few events, however much ends with it', () => {
    const named = times(100, (n) => `Thing ${n}`);
    const kept = { name: 'Scar', until: 'cleared' };
    const story = given(
      horde(100, {
        conditions: [...named.map((name) => ({ name })), kept],
        ongoing: [...named.map((name) => ({ name })), kept],
        lockedGlyphs: named,
      }),
      apply(...named.map((name) => ({ type: 'mark-scene', name }))),
    ).when(end('scene'));
    expect(story.events.length).toBeLessThan(LIMITS.effects + 3 * 100);
    for (const rat of rats(100)) story.sheet(rat, { conditions: [kept], ongoing: [kept], lockedGlyphs: [] });
    expect(story.expect({ 'scene.marks': [] }).sentences()).toContain(
      'The scene is rid of "Thing 0" and 99 more (the scene ended).',
    );
  });
});

it('fills no list beyond its limit, and can empty it again', () => {
  const mark = (n: number) => apply({ type: 'mark-scene', name: long(n) });
  const story = given(ada(), times(6, mark)).refuses(mark(6), 'against-rules', /"marks" to at most 128 KiB/);
  const left = LIMITS.listBytes - bytesOf(story.state.scene.marks);
  expectTrueLists(story.when(apply({ type: 'mark-scene', name: 'x'.repeat(left - 30) })), undefined);
  story.when(apply({ type: 'clear-scene-mark', name: long(0) }), mark(6));
});

describe('a campaign', () => {
  const tome = (id: string, sheet = {}) => enemy(id, { grimoire: grimoire(45), ...sheet });

  /** As a release with no limit could have left it. */
  function overfull(sheet = {}): Story {
    const story = given(ada(), tome('tome', sheet));
    const { state } = story;
    const copies = times(6, (n) => [`tome-${n}`, { ...state.characters.tome, id: `tome-${n}` }]);
    story.position.state = { ...state, characters: { ...state.characters, ...Object.fromEntries(copies) } };
    return story;
  }

  it('takes no long sheet once it is full', () => {
    given(times(4, (n) => tome(`tome-${n}`)))
      .refuses(tome('more'), 'against-rules', /4 MiB/)
      .when(ada())
      .refuses(change('ada', { grimoire: grimoire(45) }), 'against-rules', /4 MiB/);
  });

  it('opens no more sessions than it may', () => {
    const story = given();
    const { session } = story.state;
    story.position = {
      ...story.position,
      state: { ...story.state, session: { ...session, number: LIMITS.sessions - 1 } },
    };
    story
      .when({ type: 'session.end' })
      .refuses({ type: 'session.end' }, 'against-rules', /10000 sessions/)
      .when({ type: 'scene.end' });
    expectTrueLists(story, undefined);
  });

  it('that is past the limit plays on, and shrinks', () => {
    const story = overfull()
      .refuses(shape(spell({ intent: long(0) })), 'against-rules', /4 MiB/)
      .refuses(apply({ type: 'mark', to: 'ada', name: long(0) }), 'against-rules', /4 MiB/)
      .when(bo(), cast(), apply({ type: 'mark', to: 'tome', name: 'Soaked' }), {
        type: 'note.add',
        text: long(0),
      })
      .sheet('ada', { patterns: [{ segments: 1 }] })
      .when(change('tome', { name: 'A longer name', grimoire: grimoire(44) }), { type: 'history.rewind' });
    expectTrueLists(story, 'ada');
    story.when(
      times(3, (n) => ({ type: 'character.remove', character: `tome-${n}` })),
      shape(spell({ intent: long(0) })),
    );
  });

  it('is not refused to a player for what is hidden from them', () => {
    overfull({ hidden: true }).when(as('ada', shape(spell({ intent: long(0) }))));
  });

  it('cannot be filled by one player', () => {
    const wordy = (character: string, n: number) =>
      as(character, shape(spell({ intent: long(n) }), { character, flow: undefined }));
    const story = given(ada(), bo());
    times(30, (n) => story.attempt(wordy('ada', n)));
    expect(bytesOf(story.state.flows)).toBeLessThan(LIMITS.seatBytes + 2 * LIMITS.text);
    story
      .refuses(wordy('ada', 0), 'against-rules', /512 KiB/)
      .when(wordy('bo', 0), tome('tome'), start('ada'))
      .refuses(plans('ada', 'speech', { text: long(0) }), 'against-rules', /512 KiB/)
      .when(plans('ada', 'run'));
    expectTrueLists(story, 'ada');
  });

  it("does not let a player fill another's sheet with gifts", () => {
    const give = (n: number) => ({ type: 'item.give', character: 'ada', item: `junk-${n}`, to: 'bo' });
    given(ada({ inventory: times(4, (n) => ({ id: `junk-${n}`, name: 'Junk', effect: long(n) })) }), bo())
      .when(times(3, (n) => as('ada', give(n))))
      .refuses(as('ada', give(3)), 'against-rules', /no room/)
      .when(give(3));
  });
});

describe('open flows', () => {
  const shove = (character: string) => declare('force-your-way', { character, flow: undefined });
  const shoves = (character: string, count: number) => times(count, () => as(character, shove(character)));
  const isOffered = (story: Story, character: string) =>
    story.actions(character).some(({ type }) => type === 'move.declare');

  it('are left for every other seat when one player holds a hundred', () => {
    const story = given(ada(), bo(), enemy('rat', { roles: ['student'] }))
      .seat('ada')
      .seat('bo')
      .when(shoves('ada', LIMITS.openFlows));
    story.refuses(as('ada', shove('ada')), 'against-rules', /100 flows/);
    expect([isOffered(story, 'ada'), isOffered(story, 'bo')]).toEqual([false, true]);

    story.when(shoves('bo', LIMITS.seatFlows)).refuses(as('bo', shove('bo')), 'against-rules');
    expect(isOffered(story, 'bo')).toBe(false);
    story
      .when(
        times(LIMITS.gmFlows - 1, () => shove('rat')),
        start('rat'),
      )
      .refuses(shove('rat'), 'against-rules')
      .when({ ...roll(6, 6), flow: Object.keys(story.state.flows)[LIMITS.openFlows] });
    expect(isOffered(story, 'bo')).toBe(true);
  });

  it('do not count against a player who cannot see them', () => {
    given(
      ada(),
      enemy('rat', { hidden: true, roles: ['student'] }),
      times(LIMITS.openFlows, () => shove('rat')),
    ).when(shoves('ada', LIMITS.seatFlows + 1));
  });
});

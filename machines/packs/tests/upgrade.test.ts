import { describe, expect, it } from 'vitest';
import {
  ada,
  cast,
  choose,
  configure,
  enemy,
  pass,
  PIN,
  roll,
  shape,
  spell,
} from '../../../test/support/academy.js';
import { campaign, given, type Story } from '../../../test/support/given.js';

/** A campaign as the first release left it. */
function onVersion1(): Story {
  const story = given(ada(), enemy('orc'));
  const packs = story.state.packs.map((pin) => ({ ...pin, version: 1 }));
  story.position = { ...story.position, state: { ...story.state, packs } };
  return story;
}

const install = (pack: unknown) => ({ type: 'pack.install', pack });
const offers = (story: Story, as?: string) => story.actions(as).filter(({ type }) => type === 'pack.install');
const blast = { ...pass(), effects: [{ type: 'damage', amount: 2 }] };
const hit = [roll(6, 6), choose('forward')];
const again = shape({ pattern: PIN }, { target: 'orc' });

it('gives a new campaign version 2, with no upgrade to offer', () => {
  const story = given().expect({
    packs: [
      { id: 'basic-moves', version: 2 },
      { id: 'magic-moves', version: 2 },
    ],
  });
  expect(offers(story)).toEqual([]);
});

describe('a campaign on version 1', () => {
  it('offers the upgrade to its GM alone, and waits on nothing', () => {
    const story = onVersion1();
    expect(offers(story)).toMatchObject([
      { title: 'Upgrade Basic moves to version 2', waiting: false },
      { title: 'Upgrade Magic moves to version 2', waiting: false },
    ]);
    expect([offers(story, 'ada'), story.waiting()]).toEqual([[], []]);
    expect(offers(story.when(install('basic-moves')))).toHaveLength(1);
  });

  it("lands a check's effects, but asks again at the next cast", () => {
    onVersion1()
      .when(shape(spell(), { target: 'orc' }), blast, hit, again, hit)
      .expect({ 'characters.orc.wounds': 2, unruled: [{ targets: ['orc'] }] });
  });

  it('counts a cast as its own pattern, though the GM files it under another stack', () => {
    onVersion1()
      .when(cast(), cast({ intent: 'Shove', glyphs: ['stoss'] }, { fileUnder: PIN }))
      .sheet('ada', {
        patterns: [
          { id: PIN, segments: 1 },
          { id: 'shove', segments: 1 },
        ],
      });
  });

  it('finishes an open move after the upgrade, and its patterns then remember', () => {
    onVersion1()
      .when(cast(), again, install('magic-moves'))
      .expect({ 'flows.m.pack.version': 1 })
      .when(
        hit,
        configure({ gmChecksEveryMove: true }),
        again,
        blast,
        hit,
        configure({ gmChecksEveryMove: false }),
        again,
        hit,
      )
      .expect({ 'characters.orc.wounds': 4, 'characters.ada.patterns': [{ id: PIN, status: 'mastered' }] });
  });
});

describe("a table's own pack under a built-in id", () => {
  const outcome = { text: 'You wave.' };
  const ours = (version: number) => ({
    id: 'basic-moves',
    version,
    name: 'Ours',
    moves: [{ id: 'wave', name: 'Wave', dice: 'none', outcome }],
  });

  it('is not offered up for an upgrade', () => {
    expect(offers(campaign({ packs: [ours(1)] }))).toEqual([]);
  });

  it('installs as version 2, which is what a copy of version 1 was numbered', () => {
    given()
      .refuses(install(ours(1)), 'against-rules', /Send it as version 3/)
      .when(install(ours(2)))
      .expect({ 'packs.0': { name: 'Ours', version: 2 } })
      .refuses(install(ours(2)), 'against-rules');
  });

  it('needs a higher number while a move is open on the built-in version 2', () => {
    given(ada(), { type: 'move.declare', character: 'ada', move: 'force-your-way' })
      .refuses(install(ours(2)), 'against-rules', /Send it as version 3/)
      .when(install(ours(3)));
  });
});

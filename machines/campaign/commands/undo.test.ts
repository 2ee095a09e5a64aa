import { describe, expect, it } from 'vitest';
import { ada, amend, as, bo, choose, declare, end, roll } from '../../../test/support/academy.js';
import { given, type Story } from '../../../test/support/given.js';
import { bytesOf } from '../../core/size.js';

const undo = { type: 'history.undo' };
const redo = { type: 'history.redo' };
const rewind = (to?: number) => ({ type: 'history.rewind', to });
const wound = (to = 'ada') => ({ type: 'gm.apply', effects: [{ type: 'wound', to }], reason: 'A fall' });
const note = (text: string, more = {}) => ({ type: 'note.add', text, ...more });
const force = declare('force-your-way');
const wounds = (count: number) => ({ 'characters.ada.wounds': count });

const titles = (story: Story, character?: string) =>
  story
    .actions(character)
    .filter(({ type }) => type === undo.type || type === redo.type)
    .map(({ title }) => title);

describe("a GM's undo and redo", () => {
  it('walk back to the beginning and forward again, a step at a time', () => {
    const story = given(ada(), wound(), wound()).refuses(redo, 'against-rules', /nothing to redo/);
    story.when(undo).expect(wounds(1)).when(undo).expect(wounds(0));
    story
      .when(undo)
      .expect({ 'characters.ada': undefined })
      .refuses(undo, 'against-rules', /no play left/);
    story.when(redo).expect(wounds(0)).when(redo).expect(wounds(1));
    story.when(undo, redo, redo).expect(wounds(2)).refuses(redo, 'against-rules');
  });

  it('pass over seat changes, erasures and the end of a session', () => {
    const story = given(ada(), bo(), note('Rain'));
    const noted = story.position.seq;
    story.when(wound(), end('session'), { type: 'history.erase', seqs: [noted] }).seat('ada');
    story.when(undo).expect({ ...wounds(0), 'seats.ada-seat.role': 'player', 'session.number': 2 });
    story
      .seat('bo')
      .when(redo)
      .expect({ ...wounds(1), 'seats.bo-seat.role': 'player' });
  });

  it('leave nothing to redo once play goes on, and skip what was undone before', () => {
    const story = given(ada(), wound(), wound(), undo, bo()).refuses(redo, 'against-rules');
    story.when(undo).expect(wounds(1)).when(undo).expect(wounds(0));
  });

  it('say what they will take back or restore, before and after', () => {
    const story = given(ada(), wound());
    expect(titles(story)).toEqual([expect.stringMatching(/^Undo "Ada takes 1 Wound/)]);
    expect(story.when(undo).sentences('ada')).toEqual([
      expect.stringMatching(/^GM takes back "Ada takes 1 Wound/),
    ]);
    expect(titles(story)).toEqual([
      expect.stringMatching(/^Undo "Ada/),
      expect.stringMatching(/^Redo "Ada takes 1 Wound/),
    ]);
    expect(story.when(redo).sentences('ada')).toEqual([
      expect.stringMatching(/^GM brings back "Ada takes 1 Wound/),
    ]);
  });

  it('go on from a rewind, which one redo reverses', () => {
    const story = given(ada(), wound());
    const { seq } = story.position;
    story.when(wound(), wound(), rewind(seq));
    expect(titles(story)[1]).toMatch(/^Redo everything up to "Ada takes 1 Wound/);
    story.when(undo).expect(wounds(0)).when(redo, redo).expect(wounds(3));
    story.when(rewind()).expect(wounds(1)).when(rewind()).expect(wounds(3)).refuses(redo, 'against-rules');
  });

  it('take an amendment as one step, and bring a roll back with its dice', () => {
    const story = given(ada(), force, roll(3, 3), amend({ modifiers: [{ value: 1, reason: 'A lever' }] }));
    expect(titles(story)[0]).toMatch(/amends the last roll/);
    const { flows } = story.state;
    expect(story.when(undo, undo, redo, redo).state.flows).toEqual(flows);
  });

  it('keep no more in the state after many steps than after a few', () => {
    const story = given(ada(), wound(), wound(), undo);
    const few = bytesOf(story.state.recent);
    for (let round = 0; round < 30; round++) story.when(note('Rain'), wound(), undo, undo, redo);
    expect(bytesOf(story.when(wound(), wound(), undo).state.recent)).toBeLessThan(few + 50);
  });
});

describe("a player's undo and redo", () => {
  const [theirUndo, theirRedo] = [as('ada', undo), as('ada', redo)];

  it('walk through their own steps, as far as a roll', () => {
    const story = given(ada())
      .seat('ada')
      .when(as('ada', force), as('ada', roll(3, 4)), as('ada', choose('wound')));
    story.when(as('ada', note('Oops')));
    expect(titles(story, 'ada')).toEqual(['Undo your note']);
    expect(titles(story)).toEqual(["Undo A player's note"]);
    story
      .when(theirUndo, theirUndo)
      .expect(wounds(0))
      .refuses(theirUndo, 'against-rules', /rolled/);
    story.when(theirRedo).expect(wounds(1));
  });

  it("touch nobody else's step, or undo", () => {
    given(ada(), as('ada', force), wound()).refuses(theirUndo, 'forbidden');
    given(ada(), as('ada', force), undo).refuses(theirRedo, 'forbidden');
  });

  it('learn nothing of a secret step', () => {
    const story = given(ada(), bo({ hidden: true, name: 'Lurker' }))
      .seat('ada')
      .when(wound('bo'));
    expect(titles(story)[0]).toContain('Lurker');
    const { seq } = story.position;
    story.when(undo, redo, note('Psst', { secret: true }), undo, rewind(seq));
    expect(story.shownTo('ada')).not.toMatch(/Lurker|'s note/);
  });
});

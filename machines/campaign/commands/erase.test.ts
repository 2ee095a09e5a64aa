import { expect, it } from 'vitest';
import { ada, as, bo } from '../../../test/support/academy.js';
import { given, type Story } from '../../../test/support/given.js';

const note = (text: string, more = {}) => ({ type: 'note.add', text, ...more });
const erase = (...seqs: number[]) => ({ type: 'history.erase', seqs });
const offered = (story: Story, character?: string) =>
  story.actions(character, { detail: true }).filter(({ type }) => type === 'history.erase');

it('is for the writer or a GM, once', () => {
  const story = given(ada(), bo(), as('ada', note('555 0100')));
  const { seq } = story.position;
  story.refuses(as('bo', erase(seq)), 'forbidden').when(as('ada', erase(seq, seq)));
  expect(story.sentences('bo')).toEqual(['A player erases a note.']);
  expect(JSON.stringify([story.events, story.state])).not.toContain('0100');
  story.refuses(erase(seq), 'against-rules', /already/);
  story.refuses(as('ada', { type: 'history.rewind' }), 'against-rules', /cannot be brought back/);
});

it('answers for a secret note as for anything that is no note', () => {
  const story = given(ada(), note('Psst', { secret: true }));
  const { seq } = story.position;
  const answers = [seq, seq - 1, 2, seq + 1, 2 ** 40].map((one) => story.refusalOf(as('ada', erase(one))));
  expect(answers[0]).toMatchObject({ code: 'invalid', detail: expect.stringContaining('not a note') });
  expect(new Set(answers.map((answer) => answer?.detail)).size).toBe(1);
});

it("reaches a hidden hearer's copy of a whisper, and tells no other hearer of it", () => {
  const story = given(ada(), bo({ hidden: true }), note('Psst', { to: ['ada', 'bo'] }));
  const { seq } = story.position;
  story.when(erase(seq - 1)).logs('history.erased', { seq: seq - 2 }, { seq: seq - 1 }, { seq });
  expect(story.sentences('ada')).toEqual(['GM erases a note.']);
  expect(story.shownTo('ada')).not.toContain('"bo"');
});

it('is offered for the last note that a seat may erase, until that is gone', () => {
  const story = given(ada(), bo())
    .seat('ada')
    .when(as('ada', note('Mine')));
  const { seq } = story.position;
  story.when(note('Psst', { secret: true }));
  expect(offered(story, 'ada')).toMatchObject([
    { title: 'Erase your last note for good', example: erase(seq) },
  ]);
  expect(offered(story, 'bo')).toEqual([]);
  story.when(offered(story)[0]!.example as never);
  expect(offered(story)).toMatchObject([{ title: "Erase A player's last note for good" }]);
  expect(offered(story.when(erase(seq), { type: 'history.undo' }))).toEqual([]);
});

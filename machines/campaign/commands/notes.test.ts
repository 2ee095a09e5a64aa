import { expect, it } from 'vitest';
import { given } from '../../../test/support/given.js';

const table = () =>
  given(
    ['Ada', 'Bo', 'Cy'].map((name) => ({ type: 'character.add', name })),
    { type: 'character.add', name: 'Spy', hidden: true },
  );
const whisper = (as, to) => ({ type: 'note.add', as, text: 'The key is false', to });

it('shows a whisper to its hearers, its writer and the GM, and to nobody else', () => {
  const story = table().when(whisper('ada', ['bo', 'bo']));
  for (const reader of ['ada', 'bo', undefined])
    expect(story.sentences(reader)).toContain('A player whispers to Bo: The key is false.');
  expect(story.shownTo('cy')).not.toContain('The key');
});

it('does not tell one hearer of another who is hidden', () => {
  const story = table().when(whisper(undefined, ['ada', 'spy', 'bo']));
  expect(story.sentences('ada')).toEqual(['GM whispers to Ada and Bo: The key is false.']);
  expect(story.sentences('spy')).toEqual(['GM whispers to Spy: The key is false.']);
  expect(story.shownTo('ada')).not.toMatch(/spy/i);
});

it('answers a whisper to a hidden character as it does one to nobody', () => {
  const without = table().when({ type: 'character.remove', character: 'spy' });
  table().refuses(whisper('ada', ['spy']), 'not-found');
  expect(table().refusalOf(whisper('ada', ['spy']))).toEqual(without.refusalOf(whisper('ada', ['spy'])));
});

it('does not make a whisper with no hearer public', () => {
  table().refuses(whisper('ada', []), 'invalid', /^to:/);
});

it('offers the characters that a seat knows as hearers', () => {
  const note = table()
    .actions('ada', { detail: 'needs' })
    .find(({ type }) => type === 'note.add');
  expect(note!.needs!.find(({ path }) => path === 'to')).toMatchObject({
    title: 'Whisper to',
    kind: 'choices',
    optional: true,
    choices: [{ id: 'ada' }, { id: 'bo' }, { id: 'cy' }],
  });
});

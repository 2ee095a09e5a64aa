import { expect, it } from 'vitest';
import { advance, combat, intends } from '../../../../test/support/fight.js';
import { given } from '../../../../test/support/given.js';

const ada = { type: 'character.add', id: 'ada', name: 'Ada' };
const shove = {
  type: 'move.declare',
  flow: 'shove',
  character: 'ada',
  move: 'force-your-way',
  text: 'I kick the gate',
};
const revise = (fields) => ({ type: 'move.revise', flow: 'shove', ...fields });

it('tells what a player says that they do', () => {
  const story = given(ada).when(shove).expect({ 'flows.shove.text': 'I kick the gate' });
  expect(story.sentences('ada')).toContain('Ada declares Force Your Way: I kick the gate.');
});

it('keeps the words through a revision, unless it changes or drops them', () => {
  const story = given(ada, shove, revise({})).expect({ 'flows.shove.text': 'I kick the gate' });
  expect(story.when(revise({ text: 'I ram it!' })).sentences('ada')).toContain(
    'Ada revises the declaration, and now rolls Force Your Way: I ram it!',
  );
  story.when(revise({ text: null })).expect({ 'flows.shove.text': undefined });
});

it('asks for the words with every move and revision, and makes none up', () => {
  const actions = given(ada, shove)
    .actions('ada', { detail: 'needs' })
    .filter(({ type }) => type === 'move.declare' || type === 'move.revise');
  expect(actions.length).toBeGreaterThan(5);
  for (const { type, needs } of actions)
    expect(needs).toContainEqual({
      path: 'text',
      title: 'What you do',
      kind: 'text',
      optional: true,
      ...(type === 'move.revise' && { value: 'I kick the gate' }),
    });
});

it("keeps a veiled character's words from the table", () => {
  const story = given({ ...ada, name: 'Vorgath', veiled: true }, { ...ada, id: 'bo', name: 'Bo' }, shove);
  expect(story.shownTo('bo')).not.toContain('I kick');
});

it("tells the words that come with an intent's roll", () => {
  const story = given(
    ada,
    combat('start', { combatants: ['ada'] }),
    intends('ada', 'shove', 1, { move: 'force-your-way' }),
    advance(),
    advance(),
  ).when(combat('act', { intent: 'shove', text: 'I kick the gate', dice: [6, 6] }));
  expect(story.sentences('ada')).toContain('Ada declares Force Your Way: I kick the gate.');
});

import { expect, it, vi } from 'vitest';
import { ada, apply, bo, configure, declare } from '../../test/support/academy.js';
import { given, type Steps } from '../../test/support/given.js';
import type { State } from '../core/state.js';
import { KeptAnswers } from './kept-answers.js';

/** Whether an answer is worked out again after these steps. */
function isRedone(read: (state: State) => unknown, ...steps: Steps[]): boolean {
  const [kept, story, workOut] = [new KeptAnswers(), given(ada(), bo()), vi.fn(read)];
  kept.get(story.state, 'a question', workOut);
  expect(kept.get(story.when(steps).state, 'a question', workOut)).toEqual(read(story.state));
  return workOut.mock.calls.length > 1;
}

const wounds = ({ characters }: State) => characters.ada?.wounds;
const wounding = (to: string) => apply({ type: 'wound', to });

it.each([
  ['the field that it read', wounds, wounding('ada')],
  ['the sheet that it read', wounds, { type: 'character.remove', character: 'ada' }],
  [
    'a sheet that it found missing',
    ({ characters }) => Object.hasOwn(characters, 'cy'),
    { type: 'character.add', name: 'Cy' },
  ],
  [
    'any sheet, once it has gone through them',
    ({ characters }) => Object.keys(characters).length,
    { type: 'character.add', name: 'Cy' },
  ],
  [
    'any field of a sheet that it copied',
    ({ characters }) => JSON.stringify({ ...characters.ada }),
    apply({ type: 'ongoing', to: 'ada', name: 'Hexed', value: -1 }),
  ],
  ['a setting', ({ settings }) => settings.advantage, configure({ advantage: 'rollTwice' })],
])('works an answer out again after a change to %s', (_what, read, step) => {
  expect(isRedone(read, step)).toBe(true);
});

it.each([
  ['another sheet', wounding('bo')],
  ['another field of the sheet', apply({ type: 'mark', to: 'ada', name: 'Wet' })],
  ['the flows', declare('force-your-way')],
])('keeps an answer through a change to %s', (_what, step) => {
  expect(isRedone((state) => state.flows && wounds(state), step)).toBe(false);
});

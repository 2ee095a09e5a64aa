import { expect, it } from 'vitest';
import { enemy } from '../../test/support/academy.js';
import { combat, hero, hits, intends, start, toResolve } from '../../test/support/fight.js';
import { given, seatOf } from '../../test/support/given.js';
import { rules } from '../../test/support/rules.js';
import { actionsFor } from './actions.js';

const done = { text: 'Done.' };
const install = (move: object) => ({
  type: 'pack.install',
  pack: {
    id: 'ours',
    version: 1,
    name: 'Ours',
    moves: [{ id: 'ours', name: 'Ours', outcomes: { strong: done, mixed: done, miss: done }, ...move }],
  },
});
const isOffered = (actions) => actions.some(({ type, move }) => type === 'move.declare' && move === 'ours');

it('judges a move again when the seat is given other characters', () => {
  const { position } = given(
    hero('ada'),
    { type: 'character.add', id: 'imp', name: 'Imp', hidden: true },
    install({ requires: [{ that: '$target' }] }),
  );
  const listWith = (other: string) =>
    actionsFor(rules, position, { ...seatOf('ada'), characters: ['ada', other] }, { character: 'ada' });
  // A seat keeps the id of a character who was removed.
  expect(isOffered(listWith('gone'))).toBe(false);
  expect(isOffered(listWith('imp'))).toBe(true);
});

it('judges a defence again when its attack is gone', () => {
  const story = given(
    hero('ada'),
    enemy('orc'),
    install({ defends: true, requires: [{ that: '$attacked' }] }),
    start('ada', 'orc'),
    intends('orc', 'chop', 1, hits('ada', 1)),
    combat('pass', { character: 'ada' }),
    toResolve(),
    combat('react', { intent: 'brace', character: 'ada', text: 'Brace', trigger: 'The chop', complexity: 1 }),
    combat('allow', { intent: 'brace' }),
  );
  expect(isOffered(story.actions('ada'))).toBe(true);
  story.when(combat('remove', { character: 'orc' }));
  expect(isOffered(story.actions('ada', { detail: true }))).toBe(false);
  expect(isOffered(story.actions('ada'))).toBe(false);
});

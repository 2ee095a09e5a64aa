import { expect, it } from 'vitest';
import { combat } from '../../../test/support/fight.js';
import { given, type Story } from '../../../test/support/given.js';

const add = (name: string, count?: number, fields = {}) => ({
  ...{ type: 'character.add', name, count, side: 'opposition' },
  ...fields,
});
const remove = (character: string) => ({ type: 'character.remove', character });
const cast = ({ state }: Story) =>
  Object.values(state.characters).map(({ id, name, group }) => [id, name, group]);

it('keeps groups apart whose names have no Latin letters, or the same ones', () => {
  const story = given(add('Волк', 1), add('Стражник', 1), add('狼', 1), add('волк', 1), add('Стражник'));
  expect(cast(story.when(add('Орк A', 1), add('Тролль A', 1)))).toEqual([
    ['character-1', 'Волк 1', 'character'],
    ['character-group-1', 'Стражник 1', 'character-group'],
    ['character-group-2-1', '狼 1', 'character-group-2'],
    ['character-2', 'волк 2', 'character'],
    ['character-group-3', 'Стражник 3', 'character-group'],
    ['a-1', 'Орк A 1', 'a'],
    ['a-group-1', 'Тролль A 1', 'a-group'],
  ]);
});

it('gives no number twice, though all of the group have gone', () => {
  const story = given(add('Gnoll', 2), remove('gnoll-1'), remove('gnoll-2'), add('Gnoll', 1));
  expect(cast(story)).toEqual([['gnoll-3', 'Gnoll 3', 'gnoll']]);
  expect(cast(story.when({ type: 'history.rewind' }, add('Gnoll', 1)))).toEqual([
    ['gnoll-3', 'Gnoll 3', 'gnoll'],
  ]);
});

it("adds one more of a kind to its group, unless it is on another side, and never under the group's id", () => {
  const story = given(
    add('Gnoll', 2),
    remove('gnoll-2'),
    add('Gnoll'),
    add('Gnoll', undefined, { side: 'party' }),
  );
  expect(cast(story)).toEqual([
    ['gnoll-1', 'Gnoll 1', 'gnoll'],
    ['gnoll-3', 'Gnoll 3', 'gnoll'],
    ['gnoll-4', 'Gnoll', undefined],
  ]);
});

it("brings a group into a fight beside a character who was given the group's id", () => {
  const story = given(add('Gnoll', 2), add('Chief', undefined, { id: 'gnoll' }));
  story.when(combat('start', { combatants: ['gnoll'] }));
  expect(story.events.flatMap(({ characters = [] }) => characters.map(({ id }) => id))).toEqual([
    'gnoll',
    'gnoll-1',
    'gnoll-2',
  ]);
  story.refuses(combat('add', { combatants: ['gnoll'] }), 'against-rules', /already/);
});

it('says which id a group has when a lone namesake came first, and lets it join as a second wave', () => {
  const story = given(add('Gnoll'), add('Gnoll', 2), combat('start', { combatants: ['gnoll'] }));
  story.logs('command.warned', { warnings: [{ code: 'group-left-out', nearest: 'gnoll-2' }] });
  story
    .when(combat('add', { combatants: ['gnoll'] }))
    .logs('combat.joined', { character: 'gnoll-2-1' }, { character: 'gnoll-2-2' })
    .logs('command.warned');
});

it('warns when the hidden sheet of a bestiary joins a fight in place of its copies', () => {
  const bestiary = () =>
    given(add('Orc', undefined, { hidden: true }), { type: 'character.add', from: 'orc', count: 2 });
  bestiary()
    .when(combat('start', { combatants: ['orc'] }))
    .logs('command.warned', { warnings: [{ code: 'group-left-out', nearest: 'orc-group' }] });
  bestiary()
    .when(combat('start', { combatants: ['orc', 'orc-group'] }))
    .logs('command.warned');
});

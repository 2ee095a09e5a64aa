import { expect, it } from 'vitest';
import { given } from '../../test/support/given.js';
import { findNamed, sameWords } from '../core/words.js';
import { findSame } from '../games/magic/spells/spell.js';
import { evolve } from './evolve.js';

const [STRAIGHT, CURLY] = ["Witch's Curse", 'Witch’s Curse'];
const ada = (sheet = {}) => ({ type: 'character.add', id: 'ada', name: 'Ada', ...sheet });
const apply = (type, fields) => ({
  type: 'gm.apply',
  effects: [{ type, to: 'ada', ...fields }],
  reason: 'So',
});

it.each([
  [STRAIGHT, ' witch´s\u00A0CURSE'],
  [STRAIGHT, 'Witchʼs Cur\u00ADse\u200B'],
  ['The "Old" Oath', 'The „Old“ Oath'],
  ['Half-blind', 'Half–blind'],
  ['Wait--what...', 'Wait—what…'],
  ['Loved ❤', 'Loved ❤\uFE0F'],
])('takes %s and %s for one name', (a, b) => {
  expect(sameWords(a, b)).toBe(true);
});

it.each([
  ['Well', "We'll"],
  ['Sí', 'Si'],
  ['+1', '-1'],
])('tells %s from %s', (a, b) => {
  expect(sameWords(a, b)).toBe(false);
});

it('makes and clears one mark, however it is typed', () => {
  const story = given(ada(), apply('mark', { name: STRAIGHT }), apply('mark', { name: CURLY }));
  story.sheet('ada', { conditions: [{ name: STRAIGHT }] });
  story.when(apply('clear-mark', { name: CURLY })).sheet('ada', { conditions: [] });
});

it('replaces and clears one ongoing bonus', () => {
  const story = given(
    ada(),
    apply('ongoing', { name: STRAIGHT }),
    apply('ongoing', { name: CURLY, value: 2 }),
  );
  story.sheet('ada', { ongoing: [{ name: STRAIGHT, value: 2 }] });
  story.when(apply('clear-ongoing', { name: CURLY })).sheet('ada', { ongoing: [] });
});

it('folds a stored log that holds both spellings to the state that it had', () => {
  const story = given(ada(), apply('ongoing', { name: STRAIGHT }));
  const taken = story.log.find(({ type }) => type === 'ongoing.taken')!;
  const data = { character: 'ada', ongoing: { name: CURLY, value: 1, until: 'scene' } };
  expect(evolve(story.state, { ...taken, data }).characters.ada!.ongoing).toHaveLength(2);
});

it('still reaches each of two things that differ only in their punctuation', () => {
  const things = [{ name: STRAIGHT }, { name: CURLY }];
  expect(things.map(({ name }) => findNamed(things, name.toUpperCase()))).toEqual(things);
});

it('finds a project, a recipe, a glyph and a pattern', () => {
  const effects = [{ type: 'heal' }];
  const scale = { effect: 'minor', range: 'self', area: 'single', duration: 'brief' };
  const spell = { intent: STRAIGHT, school: 'abjuration', glyphs: [STRAIGHT], scale };
  const story = given(
    ada({ recipes: [{ name: STRAIGHT, effects }], glyphs: [STRAIGHT], patterns: [spell] }),
    apply('begin-project', { craft: 'alchemy', name: CURLY, complexity: 2 }),
    apply('progress', { craft: 'alchemy', name: STRAIGHT, amount: 2 }),
    apply('lock-glyph', { glyph: CURLY }),
  ).sheet('ada', { inventory: [{ effects }], lockedGlyphs: ["witch's curse"] });
  const [pattern] = story.state.characters.ada!.patterns!;
  expect(findSame([pattern!], { ...pattern!, intent: CURLY, glyphs: [CURLY] })).toBe(pattern);
});

import { expect, it } from 'vitest';
import { ada, bo, checked, declare, offer, roll } from '../../test/support/academy.js';
import { campaign, given } from '../../test/support/given.js';
import type { Action } from './actions.js';

const movesIn = (actions: Action[]) => actions.filter(({ type }) => type === 'move.declare');

it("lists for the GM the GM's own, and those of characters with no player", () => {
  const story = given(ada(), bo()).seat('ada');
  expect(new Set(movesIn(story.actions()).map(({ character }) => character))).toEqual(new Set(['bo']));
  expect(movesIn(story.actions(undefined, { character: 'ada' }))).toEqual(movesIn(story.actions('ada')));
  expect(story.actions('ada').map(({ type }) => type)).not.toContain('scene.end');
});

it('offers a move only to a character who could make it', () => {
  const moves = (sheet: object) => movesIn(given(ada({ ...sheet })).actions('ada')).map(({ move }) => move);
  expect(moves({})).not.toContain('craft-an-item');
  expect(moves({ resources: { materials: 1 } })).toContain('craft-an-item');
  expect(moves({ roles: [] })).toEqual(['resist-erosion']);
  expect(moves({ sanity: 0 })).toEqual([]);
});

it('narrows a choice to the offered options, with their titles', () => {
  const story = given(
    ada(),
    checked(),
    roll(3, 3),
    offer('channel-strain', { id: 'geometric-blindness', glyph: 'faden' }),
  );
  expect(story.actions('ada', { waiting: true, detail: true })).toMatchObject([
    {
      type: 'move.choose',
      example: { flow: 'm', revision: story.state.flows.m?.revision, options: ['channel-strain'] },
      schema: {
        properties: {
          options: {
            minItems: 1,
            maxItems: 1,
            items: {
              anyOf: [
                { const: 'channel-strain', title: 'Channel Strain' },
                { title: 'Geometric Blindness (faden)' },
              ],
            },
          },
        },
      },
    },
  ]);
});

it('asks for dice only where the table may roll them', () => {
  const fields = (dice: string) => {
    const [action] = campaign({ dice })
      .when(ada(), declare('force-your-way'))
      .actions('ada', { waiting: true, detail: true });
    return Object.keys(action?.schema?.properties ?? {});
  };
  expect(fields('table')).toContain('dice');
  expect(fields('server')).not.toContain('dice');
});

it('gives each action its own id, short enough for a chat button', () => {
  const ids = given(ada({ id: 'a'.repeat(64) }), bo())
    .actions()
    .map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(Math.max(...ids.map(({ length }) => length))).toBeLessThanOrEqual(64);
});

it("tells a move's trigger and bands in the pack's words", () => {
  const action = given(ada())
    .actions('ada', { detail: true })
    .find(({ move }) => move === 'force-your-way');
  expect(action?.schema).toMatchObject({
    description: 'You get past something, or someone, by main strength.',
    'x-bands': [
      { range: '10+' },
      { id: 'mixed', name: 'a mixed success', range: '7-9', text: 'The way is forced, at a price.' },
      { range: '6-' },
    ],
  });
});

it("offers a GM's forms the names that are in play", () => {
  const action = given(ada({ resources: { chalkSticks: 2 } }))
    .actions(undefined, { detail: true })
    .find(({ type }) => type === 'character.add');
  expect(action?.schema?.['x-names']).toMatchObject({
    characters: [{ id: 'ada', title: 'Ada' }],
    attributes: expect.arrayContaining([{ id: 'social', title: 'Social' }]),
    resources: expect.arrayContaining([
      { id: 'materials', title: 'Materials' },
      { id: 'chalkSticks', title: 'Chalk sticks' },
    ]),
  });
});

it('says which track each Complexity would give each intent of a Council', () => {
  const story = given(
    ada(),
    bo({ combat: { trackShift: -1 } }),
    { type: 'combat.start', flow: 'f', combatants: ['ada', 'bo'] },
    { type: 'combat.declare', flow: 'f', character: 'ada', intent: 'run', text: 'Run' },
    { type: 'combat.declare', flow: 'f', character: 'bo', intent: 'hide', text: 'Hide' },
    { type: 'combat.advance', flow: 'f' },
  );
  const several = story.actions(undefined, { detail: true }).filter((action) => action.several);
  expect(several.map(({ schema }) => schema?.['x-tracks'])).toEqual([
    {
      run: ['fast', 'fast', 'measured', 'measured', 'heavy'],
      hide: ['fast', 'fast', 'fast', 'fast', 'measured'],
    },
  ]);
});

it('has a GM declare at once for those with no player, and for a group as one', () => {
  const story = given(
    ada(),
    bo(),
    { type: 'character.add', id: 'rats', name: 'Rat', count: 3, side: 'opposition' },
    { type: 'combat.start', combatants: ['ada', 'bo', 'rats'] },
  ).seat('ada');
  expect(story.actions(undefined, { detail: true }).find(({ several }) => several)?.example).toMatchObject({
    intents: [{ character: 'rats' }, { character: 'bo' }],
  });
});

import { expect, it } from 'vitest';
import { inOrder } from './lane-order';

const state = { characters: { ada: { side: 'party' }, bo: { side: 'party' }, rat: { side: 'opposition' } } };

function order(terms, collisions = []) {
  const intents = ['ada', 'bo', 'rat'].map((id, seq) => ({
    id,
    seq,
    character: id,
    after: [],
    ...terms[id],
  }));
  return inOrder(state, { collisions }, intents.toReversed()).map(({ id }) => id);
}

it('lays intents out as they were declared', () => {
  expect(order({})).toEqual(['ada', 'bo', 'rat']);
});

it('puts a dependency first', () => {
  expect(order({ ada: { after: ['rat'] } })).toEqual(['rat', 'ada', 'bo']);
});

it("follows a side's order, which does not bind the other side", () => {
  expect(order({ ada: { rank: 2 }, bo: { rank: 1 }, rat: { rank: 0 } })).toEqual(['bo', 'ada', 'rat']);
});

it("puts a clash's winner ahead of its loser", () => {
  expect(order({}, [{ places: [['rat'], ['bo']] }])).toEqual(['ada', 'rat', 'bo']);
});

it('keeps each intent once when the dice close a circle', () => {
  expect(order({ ada: { after: ['bo'] } }, [{ places: [['ada'], ['bo']] }]).toSorted()).toEqual([
    'ada',
    'bo',
    'rat',
  ]);
});

import { expect, it } from 'vitest';
import { campaign, given } from '../../../../test/support/given.js';

const bo = { type: 'character.add', name: 'Bo', wounds: 2, inventory: [{ name: 'Torch' }] };
const apply = (effect: object) => ({ type: 'gm.apply', reason: 'Loot', effects: [{ to: 'bo', ...effect }] });
const gain = (name: string, fields = {}) => apply({ type: 'gain-item', name, ...fields });
const lose = (name: string, fields = {}) => apply({ type: 'lose-item', name, ...fields });

it('adds to an inventory and takes from it, by the name as it is typed', () => {
  const story = given(bo).when(gain('Torch', { amount: 2 }), gain('Rope'), lose(' torch '));
  story.sheet('bo', { inventory: [{ id: 'torch' }, { id: 'torch-2' }, { id: 'rope' }] });
  expect(story.sentences('cy')).toEqual([
    'Bo gains 2 × "Torch" (Loot).',
    'Bo gains "Rope" (Loot).',
    'Bo loses "Torch" (Loot).',
  ]);
});

it('refuses to take what is not there, or to give what would not fit or work', () => {
  given(bo, { type: 'character.add', name: 'Lurker', hidden: true })
    .refuses(lose('Torc'), 'against-rules', /Did you mean "Torch"/)
    .refuses(lose('Torch', { amount: 2 }), 'against-rules', /only 1/)
    .refuses(gain('Coin', { amount: 200 }), 'against-rules', /200 items/)
    .refuses(
      gain('Salve', { effects: [{ type: 'heel' }] }),
      'invalid',
      /^effects\[0\].effects\[0\].type.*"heal"/,
    )
    .refuses(gain('Doll', { effects: [{ type: 'wound', to: 'lurker' }] }), 'against-rules', /hidden/);
});

it("keeps a veiled character's loot secret", () => {
  expect(given({ ...bo, id: 'bo', alias: 'Bo', veiled: true }, gain('Crown')).shownTo('cy')).not.toContain(
    'Crown',
  );
});

it('lets a pack give an item whose $actor is whoever uses it', () => {
  const salve = { type: 'gain-item', name: 'Salve', effects: [{ type: 'heal', to: '$actor', amount: 1 }] };
  const forage = {
    id: 'forage',
    name: 'Forage',
    outcomes: {
      strong: { text: 'A find.', effects: [salve] },
      mixed: { text: 'Weeds.' },
      miss: { text: 'Mud.' },
    },
  };
  campaign({ packs: [{ id: 'wilds', version: 1, name: 'Wilds', moves: [forage] }] })
    .when(bo, { type: 'character.add', name: 'Cy', wounds: 2 })
    .when({ type: 'move.declare', flow: 'f', character: 'bo', move: 'forage' })
    .when({ type: 'move.roll', flow: 'f', dice: [6, 6] })
    .when({ type: 'item.give', character: 'bo', item: 'salve', to: 'cy' })
    .when({ type: 'item.use', character: 'cy', item: 'salve' })
    .expect({ 'characters.bo.wounds': 2, 'characters.cy.wounds': 1 });
});

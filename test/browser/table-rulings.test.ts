import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import { expectAccessible, openSeat, PHONE } from './support/windows.js';

const ada = { type: 'character.add', id: 'ada', name: 'Ada' };
const due = (page: Page) => page.getByRole('region', { name: 'Waiting on you' });

it('lets a player go ahead with what the GM has called unstable', async () => {
  const { gm, seatPlayer } = await campaignWith([
    ada,
    { type: 'campaign.configure', settings: { gmChecksEveryMove: true } },
    { type: 'move.declare', flow: 'shove', character: 'ada', move: 'force-your-way' },
    { type: 'move.check', flow: 'shove', stable: false, text: 'The floor is rotten.' },
  ]);
  const player = await openSeat(await seatPlayer('Robin', 'ada'), 'table', PHONE);
  await due(player).getByText('The GM finds this unstable. The floor is rotten.').waitFor();
  expect(await due(player).locator('button.primary').allTextContents()).toEqual(['Revise']);
  await expectAccessible(player);
  await due(player)
    .getByRole('button', { name: /go ahead/i })
    .click();
  await player.getByRole('dialog').getByRole('button', { name: 'Go ahead' }).click();
  await expect.poll(async () => (await gm.state()).state.flows.shove).toMatchObject({ step: 'roll' });
});

it('has the GM rule on a tied clash', async () => {
  const intends = (character: string, text: string) => ({
    type: 'combat.declare',
    flow: 'fight',
    character,
    intent: character,
    text,
    complexity: 1,
  });
  const side = (intent: string) => ({ intent, attribute: 'physical', dice: [10] });
  const advance = { type: 'combat.advance', flow: 'fight' };
  const { grant } = await campaignWith([
    ada,
    { type: 'character.add', id: 'guard', name: 'The guard', side: 'opposition' },
    { type: 'combat.start', flow: 'fight', combatants: ['ada', 'guard'] },
    intends('ada', 'Bar the gate'),
    intends('guard', 'Ring the bell'),
    advance,
    advance,
    { type: 'combat.clash', flow: 'fight', sides: [side('ada'), side('guard')] },
  ]);
  const gm = await openSeat(grant, 'table');
  await due(gm).getByRole('button', { name: 'Rule', exact: true }).waitFor();
  await expectAccessible(gm);
  await due(gm).getByLabel('Ring the bell').check();
  await due(gm).getByRole('button', { name: 'Rule', exact: true }).click();
  await due(gm).getByRole('heading', { name: 'Resolve The guard: Ring the bell' }).waitFor();
});

it('unlocks a glyph once the GM gives both permissions', async () => {
  const { grant, gm: api } = await campaignWith([
    { ...ada, glyphs: ['faden'], glyphClocks: [{ glyph: 'riss', segments: 4, provisionalUses: 0 }] },
  ]);
  const gm = await openSeat(grant, 'table');
  const send = gm.getByRole('dialog').getByRole('button', { name: 'Stabilise' });
  await gm.getByRole('button', { name: 'Stabilise Riss for Ada' }).click();
  await send.click();
  expect(await gm.getByRole('alert').textContent()).toMatch(/progression and fiction\.$/);
  for (const permission of ['Progression', 'Fiction']) await gm.getByLabel(permission).check();
  await send.click();
  await expect.poll(async () => (await api.state()).state.characters.ada.glyphs).toEqual(['faden', 'riss']);
});

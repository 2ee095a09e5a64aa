import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import { wound } from './support/replay.js';
import { expectAccessible, openSeat, SMALL_PHONE } from './support/windows.js';

const button = (within: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

const ada = { type: 'character.add', name: 'Ada' };

it("keeps a player's undo in sight on every pane of a small phone", async () => {
  const { seatPlayer } = await campaignWith([ada]);
  const player = await openSeat(await seatPlayer('Robin', 'ada'), 'table', SMALL_PHONE);
  expect(await button(player, 'Nothing to undo').isDisabled()).toBe(true);
  await button(player, 'Latest').click();
  await player.getByLabel('Note', { exact: true }).fill('Rain falls');
  await button(player, 'Add note').click();

  const undo = button(player, /^Undo .*note/);
  for (const pane of ['Latest', 'Board', 'Play']) {
    await button(player, pane).click();
    const { y, height } = (await undo.boundingBox())!;
    expect(y).toBeGreaterThan(0);
    expect(y + height).toBeLessThan(SMALL_PHONE.viewport.height);
  }
  await expectAccessible(player);
  await undo.click();
  await button(player.getByRole('dialog'), 'Undo').click();
  await button(player, /^Redo .*note/).waitFor();
});

it('never takes back a step other than the one that it named', async () => {
  const { grant, gm: api } = await campaignWith([ada, wound('A fall')]);
  const gm = await openSeat(grant, 'table');
  await button(gm, /^Undo .*A fall/).click();
  const confirm = button(gm.getByRole('dialog'), 'Undo');
  await confirm.waitFor();
  await api.send(wound('A splinter') as never);
  await gm.getByText('The table has moved on').waitFor();
  expect(await confirm.isDisabled()).toBe(true);
  await gm.keyboard.press('Escape');
  await button(gm, /^Undo .*A splinter/).waitFor();
});

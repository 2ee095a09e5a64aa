import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import { expectAccessible, openSeat, PHONE } from './support/windows.js';

const dialog = (page: Page) => page.getByRole('dialog').last();
const feed = (page: Page) => page.getByRole('list', { name: 'Latest play' });
const button = (within: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

async function table(commands: object[]) {
  const { grant, seatPlayer } = await campaignWith([{ type: 'character.add', name: 'Ada' }, ...commands]);
  const seat = await seatPlayer('Robin', 'ada');
  const [gm, player] = await Promise.all([openSeat(grant, 'table'), openSeat(seat, 'table', PHONE)]);
  return { gm, player };
}

it('undoes and redoes by buttons that say what they do', async () => {
  const { gm } = await table([
    { type: 'gm.apply', effects: [{ type: 'wound', to: 'ada' }], reason: 'A fall' },
  ]);
  await button(gm, /^Undo "Ada takes 1 Wound/).click();
  await button(dialog(gm), 'Undo').click();
  await feed(gm).getByText('Taken back', { exact: true }).waitFor();
  await button(gm, /^Redo "Ada takes 1 Wound/).click();
  await button(dialog(gm), 'Redo').click();
  await feed(gm)
    .getByText(/GM brings back/)
    .waitFor();
  expect(await button(gm, /^Redo/).count()).toBe(0);
});

it("erases a player's own note, from every open table", async () => {
  const { gm, player } = await table([{ type: 'note.add', text: 'Rain falls' }]);
  await button(player, 'Latest').click();
  await player.getByLabel('Note', { exact: true }).fill('Ring me on 555 0100');
  await button(player, 'Add note').click();
  for (const page of [gm, player]) await feed(page).getByText('555 0100').waitFor();
  expect([await button(gm, 'Erase').count(), await button(player, 'Erase').count()]).toEqual([2, 1]);
  await expectAccessible(player);

  await button(player, 'Erase').click();
  await button(dialog(player), 'Erase for good').click();
  for (const page of [gm, player]) {
    await feed(page).getByText('This note has been erased.').waitFor();
    expect(await page.content()).not.toContain('555 0100');
  }
});

import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import { expectAccessible, openSeat, PHONE } from './support/windows.js';

const dialog = (page: Page) => page.getByRole('dialog').last();
const press = (within: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true }).click();
const clocks = (page: Page) => page.getByRole('group', { name: 'Clocks' });

async function table(commands: object[] = []) {
  const cast = ['Ada', 'Bo'].map((name) => ({ type: 'character.add', name }));
  const { grant, seatPlayer } = await campaignWith([...cast, ...commands]);
  const seat = await seatPlayer('Robin', 'ada');
  const [gm, player] = await Promise.all([openSeat(grant, 'table'), openSeat(seat, 'table', PHONE)]);
  return { grant, gm, player };
}

it('starts, ticks and reveals a secret clock, and says why it stands there', async () => {
  const { grant, gm, player } = await table();
  await press(gm, 'Start a clock');
  await dialog(gm).getByLabel('Name').fill('The flood');
  await dialog(gm).getByLabel('Secret').check();
  await press(dialog(gm), 'Start it');
  await press(clocks(gm), /^Tick .*The flood/);
  await clocks(gm).getByRole('img', { name: '1 of 6' }).waitFor();
  await expectAccessible(gm);
  await press(player, 'Board');
  expect(await clocks(player).count()).toBe(0);
  await press(gm, 'More for The flood');
  await press(gm, 'Reveal the clock "The flood"');
  await press(dialog(gm), 'Reveal');
  await clocks(player).getByRole('img', { name: '1 of 6' }).waitFor();

  const replay = await openSeat(grant, 'replay');
  await clocks(replay).getByRole('button').click();
  await dialog(replay).getByText('The clock "The flood" ticks on to 1/6.').waitFor();
});

it("carries a player's own words and whispers to the GM", async () => {
  const { gm, player } = await table();
  await press(player, 'Force Your Way');
  await dialog(player).getByLabel('What you do').fill('I kick the gate');
  await press(dialog(player), 'Declare');
  await gm.getByRole('group', { name: 'Ada: Force Your Way' }).getByText('I kick the gate').waitFor();

  await press(player, 'Latest');
  await player.getByLabel('Whisper to').selectOption('Bo');
  await player.getByLabel('Note', { exact: true }).fill('The key is false');
  await press(player, 'Whisper');
  await gm
    .getByRole('list', { name: 'Latest play' })
    .getByText('Robin whispers to Bo: The key is false.')
    .waitFor();
  await player.getByRole('button', { name: 'Leave out Bo' }).waitFor();
  await expectAccessible(player);
});

import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import { expectAccessible, openSeat } from './support/windows.js';

it('takes a new player from an empty seat to their own character, and tells the GM of a slip', async () => {
  const { grant, gm, seatPlayer } = await campaignWith([
    { type: 'character.add', name: 'Gnoll', hidden: true },
  ]);
  const seat = await seatPlayer('Sam');
  const [player, master] = [await openSeat(seat, 'table'), await openSeat(grant, 'table')];

  await player.locator('.play button.primary').click();
  const form = player.getByRole('dialog');
  await form.getByLabel('Name').first().fill('Wren');
  await form.getByLabel('Description').fill('A courier.');
  await form.getByRole('button', { name: 'Propose', exact: true }).click();
  await player.getByText('Waiting for the GM to approve Wren.').waitFor();
  await player.getByRole('button', { name: 'Change your proposal: Wren' }).click();
  await form.getByLabel('Name').first().fill('Wren Ash');
  await form.getByRole('button', { name: 'Propose', exact: true }).click();
  await master.getByRole('group', { name: 'Wren Ash' }).getByText('A courier.').waitFor();

  await gm
    .as(seat.seat)
    .send({ type: 'character.propose', id: 'wren', name: 'Wren', attributes: { wilpower: 2 } });
  await master.getByRole('button', { name: 'Approve Wren, for Sam' }).click();
  await master.getByRole('dialog').getByRole('button', { name: 'Approve', exact: true }).click();
  await master.getByRole('alert').getByText('Did you mean "willpower"?').waitFor();
  await player.getByRole('region', { name: 'What Wren can do' }).waitFor();
  await expectAccessible(master);

  await master.getByRole('button', { name: 'Copy a character' }).click();
  await master.getByRole('dialog').getByLabel('Gnoll (hidden)').check();
  await master.getByRole('dialog').getByRole('button', { name: 'Add', exact: true }).click();
  await player.getByRole('group', { name: 'Gnoll' }).waitFor();
  expect((await gm.character('gnoll-1')).name).toBe('Gnoll');
});

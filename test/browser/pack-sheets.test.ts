import { expect, it } from 'vitest';
import { admin } from './support/campaigns.js';
import { openSeat } from './support/windows.js';

const delve = {
  ...{ id: 'delve', version: 1, name: 'Delve' },
  attributes: { might: { min: -1, max: 3, default: 1 } },
  resources: { grit: { max: '5 + $sheet.attributes.might', default: 3 } },
  startingSheets: [{ id: 'scout', name: 'Scout', sheet: { attributes: { might: 2 } } }],
  moves: [
    {
      ...{ id: 'shield', name: 'Shield', dice: 'none', declaration: { ally: { type: 'character' } } },
      outcome: { text: 'It holds.', effects: [{ type: 'adjust', to: '$declaration.ally', number: 'armor' }] },
    },
  ],
};
const ACADEMY = /.*(Sanity|Mana Track|Time Slots|Glyphs|Grimoire|Student).*/gi;

it("shows a pack's own sheet, and nothing of the academy", async () => {
  const grant = await admin.createCampaign({ name: 'The delve', builtInPacks: false, packs: [delve] });
  const gm = admin.campaign(grant);
  await gm.send({ type: 'character.add', id: 'ada', name: 'Ada' });
  const { token } = await gm.addSeat({ name: 'Ines', role: 'player', characters: ['ada'] });
  const newcomer = await gm.addSeat({ name: 'Tom', role: 'player', characters: [] });

  const page = await openSeat({ id: grant.id, token: newcomer.token }, 'table');
  const ada = page.getByRole('group', { name: 'Ada', exact: true });
  expect(await ada.textContent()).toContain('Grit 3 of 6');
  await page.getByRole('button', { name: 'Propose a character', exact: true }).waitFor();
  await page.getByRole('button', { name: 'Propose a character: Scout' }).first().click();
  await page.getByRole('textbox', { name: 'Name' }).first().fill('Wren');
  expect(await page.getByLabel('Might', { exact: true }).getAttribute('placeholder')).toBe('2');
  await page.locator('form summary').first().click();
  expect((await page.locator('body').innerText()).match(ACADEMY)).toBeNull();
  await page.locator('.table-send').click();
  expect(await page.getByRole('group', { name: 'Wren', exact: true }).textContent()).toContain('Grit 3 of 7');
  await gm.send({ type: 'character.approve', character: 'wren' });

  const player = await openSeat({ id: grant.id, token }, 'table');
  await player
    .getByRole('button', { name: /Shield/ })
    .first()
    .click();
  await player.getByRole('dialog').getByText('Wren', { exact: true }).first().click();
  await player.locator('.table-send').click();
  await player.getByRole('group', { name: 'Wren', exact: true }).getByText('Armor').waitFor();
});

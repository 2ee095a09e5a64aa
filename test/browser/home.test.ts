import { expect, inject, it } from 'vitest';
import { admin, campaignWith } from './support/campaigns.js';
import { expectAccessible, openSeat, openWindow, PHONE } from './support/windows.js';

const openHome = () => openWindow(`/#admin=${inject('server').adminKey}`);

it('loads the demo in one click, and keeps the admin key out of the address', async () => {
  const page = await openHome();
  await page.getByRole('button', { name: 'Load the demo' }).waitFor();
  expect(page.url()).not.toContain('admin');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Load the demo' }).click();
  await page.getByRole('heading', { name: 'The Drowned Bell' }).waitFor({ timeout: 60_000 });
  const id = /campaigns\/([^/]+)\/replay/.exec(page.url())![1];
  const gm = admin.campaign({ id, token: (await admin.replaceGmToken(id)).token });
  expect((await gm.sessions()).sessions).toHaveLength(2);
  for (const kind of ['move.rolled', 'combat.resolved', 'essence', 'mana'])
    expect((await gm.replay({ kind })).steps, kind).not.toEqual([]);
  await page.getByText('This link no longer opens a seat').waitFor();
});

it('says so when the admin key is wrong, and takes the right one', async () => {
  const page = await openWindow('/#admin=a-guess', PHONE);
  await page.getByText("That is not this server's admin key.").waitFor();
  await expectAccessible(page);
  await page.getByLabel('Admin key').fill(inject('server').adminKey);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'New campaign' }).waitFor();
});

it('creates a campaign whose name is only text, and deletes it', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const page = await openHome();
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.keyboard.type(`${name}\n`);
  await page.getByRole('heading', { name, level: 1 }).waitFor();
  const id = /campaigns\/([^/]+)\/table/.exec(page.url())![1];

  await page.goto('/');
  await page.getByRole('button', { name: 'Open as GM' }).click();
  await page.getByRole('region', { name: 'Set the table' }).waitFor();

  await page.goto('/');
  await page.getByRole('button', { name: `Delete ${name}`, exact: true }).click();
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await page.getByText(name, { exact: true }).first().waitFor({ state: 'detached' });
  await expect(admin.replaceGmToken(id)).rejects.toMatchObject({ code: 'not-found' });
});

it('drops the row of a campaign that was deleted elsewhere', async () => {
  const gone = await Promise.all(['Gone', 'Vanished'].map((name) => admin.createCampaign({ name })));
  const page = await openHome();
  const row = (name: string) =>
    page.getByRole('listitem').filter({ has: page.getByText(name, { exact: true }) });
  await row('Gone').waitFor();
  await admin.deleteCampaign(gone[0].id);
  await page.getByRole('button', { name: 'Delete Gone' }).click();
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await row('Gone').waitFor({ state: 'detached' });

  await admin.deleteCampaign(gone[1].id);
  await row('Vanished').getByRole('button', { name: "Take the GM's seat" }).click();
  await page.getByRole('button', { name: 'Take the seat' }).click();
  await page.getByText('It has been deleted since this list was made.').waitFor();
  await page.keyboard.press('Escape');
  await row('Vanished').waitFor({ state: 'detached' });
});

it('imports an export, and names the line of a cut one', async () => {
  const { gm } = await campaignWith([{ type: 'note.add', text: 'Rain' }], 'Carried over');
  const file = await (await gm.export()).text();
  const page = await openHome();
  const pick = (text: string) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'log.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) });

  await pick(file.split('\n').slice(0, 3).join('\n'));
  expect(await page.getByRole('alert').textContent()).toMatch(/line 4.*cut short/i);
  await pick(file);
  await page.getByRole('heading', { name: 'Carried over', level: 1 }).waitFor();
});

it("takes a seat's token out of the address and the history, and remembers it", async () => {
  const { seatPlayer } = await campaignWith([], 'Remembered');
  const seat = await seatPlayer('Guest');
  const page = await openSeat(seat, 'table');
  await page.getByRole('heading', { name: 'Remembered' }).waitFor();
  expect(page.url()).not.toContain(seat.token);

  await page.goto('/');
  await page.getByRole('button', { name: 'Open as Guest' }).click();
  await page.getByRole('heading', { name: 'Remembered', level: 1 }).waitFor();
});

it('keeps no link that never worked, and gives a new tab the newest link of a seat', async () => {
  const { gm, seatPlayer } = await campaignWith([], 'Relinked');
  const seat = await seatPlayer('Guest');
  const page = await openSeat(seat, 'table');
  const table = `/campaigns/${seat.id}/table`;
  await page.getByRole('heading', { name: 'Relinked' }).waitFor();
  const { token } = await gm.replaceToken(seat.seat);
  await page.getByText('This link no longer opens a seat').waitFor();
  await page.goto(`${table}#token=${token}`);
  await page.getByRole('heading', { name: 'Relinked' }).waitFor();

  const tab = await page.context().newPage();
  await tab.goto(`${table}#token=${token.slice(0, -3)}`);
  await tab.getByText('This link opens no seat').waitFor();
  await tab.reload();
  await tab.getByRole('heading', { name: 'Relinked' }).waitFor();
  await tab.getByRole('link', { name: 'all campaigns' }).click();
  await tab.getByRole('heading', { name: 'Your seats' }).waitFor();
  expect(await tab.getByText('not yet opened').count()).toBe(0);
});

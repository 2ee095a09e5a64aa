import { readFile } from 'node:fs/promises';
import { expect, inject, it } from 'vitest';
import {
  button,
  expectAt,
  ROLL,
  SECRET,
  sheets,
  stepTexts,
  story,
  twoSessions,
  wound,
} from './support/replay.js';
import { expectAccessible, openSeat, PHONE } from './support/windows.js';

it('shows what a rewind will undo, and undoes nothing that it has not shown', async () => {
  const { gm, grant, ends } = await twoSessions();
  const page = await openSeat(grant, `replay?at=${ends.session}`);
  await expectAt(page, 'Arrival');
  await button(page, 'Rewind to here').click();
  const listed = (name: string) => page.getByRole('region', { name }).getByRole('listitem').allTextContents();
  await expect
    .poll(() => listed('What is undone'))
    .toEqual([`Note: ${SECRET}`, expect.stringContaining('A splinter')]);
  expect(await listed('What changes')).toEqual(["Ada's Wounds: 2 → 1"]);
  await expectAccessible(page);

  // Play that lands between the click and the server.
  await page.route('**/commands', (route) => gm.send(wound('A nail')).then(() => route.continue()), {
    times: 1,
  });
  const rewind = page.getByRole('button', { name: 'Rewind', exact: true });
  await rewind.click();
  await button(page, 'Look again').click();
  expect((await gm.state()).state.characters.ada.wounds).toBe(3);
  await expect.poll(() => listed('What changes')).toEqual(["Ada's Wounds: 3 → 1"]);

  await page.getByLabel('Reason').fill('Wrong target');
  await rewind.click();
  await expectAt(page, 'Wrong target');
  expect((await gm.state()).state.characters.ada.wounds).toBe(1);
  await expect.poll(() => story(page).getByText('Rewound').count()).toBe(3);
  await expectAccessible(page);
});

it('forks from a moment, and leaves the original as it was', async () => {
  const { gm, grant, ends } = await twoSessions();
  const page = await openSeat(grant, `replay?at=${ends.rolled}`);
  await expectAt(page, ROLL);
  await button(page, 'Fork from here').click();
  await page.getByLabel('Name').fill('What if');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'What if', level: 1 }).waitFor();
  await story(page).getByText(ROLL).waitFor();
  expect((await stepTexts(page)).join()).not.toContain('Ada chooses');
  expect(page.url()).not.toContain(grant.id);
  expect((await gm.state()).seq).toBe(ends.splinter);
});

it('copies either recap, audits, exports and imports', async () => {
  const { gm, grant, ends } = await twoSessions();
  const page = await openSeat(grant, 'replay');
  await expectAt(page, 'A splinter');
  async function copied() {
    await button(page, 'Copy the recap').click();
    await button(page, 'Copied').waitFor();
    return page.evaluate<string>('navigator.clipboard.readText()');
  }
  await button(page, 'Recap').click();
  expect(await copied()).toBe(await gm.recap({ version: 'players' }));
  await page.getByLabel('Version').selectOption('For the GM');
  expect(await copied()).toContain(SECRET);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const { events } = await gm.eventPage();
  await button(page, 'Audit').click();
  await page.getByText(`The chain holds: ${ends.splinter} events.`).waitFor();
  await page.getByText(events.at(-1)!.hash).waitFor();
  await expectAccessible(page);
  await page.getByLabel('A hash that you noted').fill(events[9].hash);
  await page.keyboard.press('Enter');
  await page.getByText('Nothing up to event 10,').waitFor();
  await page.getByLabel('A hash that you noted').fill('0'.repeat(64));
  await page.keyboard.press('Enter');
  await page.getByText('The audit fails').waitFor();
  await page.keyboard.press('Escape');

  await button(page, 'Export and import').click();
  await page.getByText('It takes the admin key').waitFor();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(file.suggestedFilename()).toBe('the-academy-gate.jsonl');
  const buffer = await readFile(await file.path());
  expect(buffer.toString()).toBe(await (await gm.export()).text());

  await page.goto(`/campaigns/${grant.id}/replay?at=1#admin=${inject('server').adminKey}`);
  await button(page, 'Export and import').click();
  await page.locator('[type=file]').setInputFiles({ name: 'log.jsonl', mimeType: 'text/plain', buffer });
  await page.waitForURL(({ pathname }) => !pathname.includes(grant.id));
  await story(page).getByText('A splinter').waitFor();
});

it('shows the moment that it could not fetch, once the server is back', async () => {
  const { grant, gm } = await twoSessions();
  const page = await openSeat(grant, 'replay');
  await expectAt(page, 'splinter');
  await page.route('**/v1/**', (route) => route.abort());
  await page.context().setOffline(true);
  // An open stream fails only when something is sent down it.
  await gm.send({ type: 'note.add', text: 'Thunder' });
  await page.getByText('Offline, reconnecting').waitFor();
  await page.context().setOffline(false);
  await story(page).getByText(ROLL).click();
  await sheets(page).getByText('The server is out of reach.').waitFor();

  await page.unroute('**/v1/**');
  await sheets(page).getByRole('group', { name: 'Ada', exact: true }).waitFor();
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
});

it('names its tools on a phone, where nothing can rest on an icon', async () => {
  const { grant } = await twoSessions();
  const page = await openSeat(grant, 'replay', PHONE);
  const tools = page.getByRole('group', { name: 'Tools' });
  for (const name of ['Rewind to here', 'Audit'])
    expect((await tools.getByText(name).boundingBox())!.width).toBeGreaterThan(20);
  await expectAccessible(page);
});

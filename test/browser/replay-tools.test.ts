import { readFile } from 'node:fs/promises';
import { expect, inject, it } from 'vitest';
import { admin } from './support/campaigns.js';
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
import { expectAccessible, holdBack, openSeat, SMALL_PHONE } from './support/windows.js';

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
  await page.keyboard.press('Enter');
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

it.each([
  ['Rewind to here', 'Rewind'],
  ['Fork from here', 'Fork'],
])('aims %s at the chosen step, while an earlier choice is still on show', async (tool, deed) => {
  const { grant, ends } = await twoSessions();
  const page = await openSeat(grant, `replay?at=${ends.secret}`);
  await expectAt(page, SECRET);
  const letThrough = await holdBack(page, '**/state?*');
  await story(page).getByText(ROLL).click();
  await button(page, tool).click();
  await page.getByRole('dialog').getByText('Loading…').waitFor();
  letThrough();
  await page.getByRole('dialog').getByText(ROLL).waitFor();
  const [request] = await Promise.all([
    page.waitForRequest((request) => request.method() === 'POST' && /(commands|forks)$/.test(request.url())),
    page.getByRole('button', { name: deed, exact: true }).click(),
  ]);
  const { to, at } = request.postDataJSON();
  expect(to ?? at).toBe(ends.rolled);
});

it('lets a GM erase a note, whose words then leave every open replay', async () => {
  const { gm, grant, player } = await twoSessions();
  const { seq } = await gm.send({ type: 'note.add', text: 'Ring 555 0199' });
  const theirs = await openSeat(player, `replay?at=${seq}`);
  await expectAt(theirs, '555 0199');
  expect(await button(theirs, /^Erase$/).count()).toBe(0);

  const page = await openSeat(grant, `replay?at=${seq}`);
  await button(page, /^Erase$/).click();
  await button(page, 'Erase for good').click();
  for (const window of [page, theirs]) {
    await expectAt(window, 'has been erased');
    await expect.poll(() => window.content()).not.toContain('555 0199');
  }
  expect(await button(page, /^Erase$/).count()).toBe(0);
});

it('stops a fork at Cancel', async () => {
  const { grant, ends } = await twoSessions();
  const page = await openSeat(grant, `replay?at=${ends.rolled}`);
  const letThrough = await holdBack(page, '**/forks');
  await button(page, 'Fork from here').click();
  await page.getByLabel('Name').fill('Never made');
  await Promise.all([page.waitForRequest('**/forks'), page.keyboard.press('Enter')]);
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.url().endsWith('/forks')),
    button(page, 'Cancel').click(),
  ]);
  letThrough();
  await story(page).getByText('A splinter').click();
  await expectAt(page, 'A splinter');
  expect(page.url()).toContain(grant.id);
  expect((await admin.campaigns()).campaigns.map(({ name }) => name)).not.toContain('Never made');
});

it("takes a rewind back from the rewind's own row, which links to where it went", async () => {
  const { gm, grant, player, ends } = await twoSessions();
  await gm.send({ type: 'history.rewind', to: ends.rolled, reason: 'Too soon' });
  const page = await openSeat(grant, 'replay');
  await expectAt(page, 'Too soon');
  await expectAccessible(page);
  await story(page).getByRole('link', { name: 'Where it went' }).click();
  await expectAt(page, ROLL);
  await page.goBack();
  await expectAt(page, 'Too soon');

  const theirs = await openSeat(player, 'replay');
  await story(theirs).getByRole('link', { name: 'Where it went' }).waitFor();
  expect(await button(theirs, 'Take this rewind back').count()).toBe(0);

  await button(page, 'Take this rewind back').click();
  await page.getByRole('region', { name: 'What comes back' }).getByText('A splinter').waitFor();
  await page.getByRole('button', { name: 'Rewind', exact: true }).click();
  await expect.poll(async () => (await gm.state()).state.characters.ada.wounds).toBe(2);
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
  expect(await copied()).toBe(await gm.recap({ version: 'players', session: 'last', length: 'brief' }));
  await page.getByLabel('Length').selectOption('In full');
  await page.getByLabel('Format').selectOption('Plain text');
  expect(await copied()).toBe(await gm.recap({ version: 'players', format: 'text' }));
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
  const noted = page.getByRole('link', { name: 'the moment whose hash you noted' });
  expect(await noted.getAttribute('href')).toMatch(/at=10$/);
  expect(await page.getByRole('dialog').innerText()).not.toMatch(/\bseq\b|event \d/i);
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
  await gm.send({ type: 'note.add', text: 'Thunder' });
  await page.getByText('Offline, reconnecting').waitFor();
  await page.context().setOffline(false);
  await story(page).getByText(ROLL).click();
  await sheets(page).getByText('The server is out of reach.').waitFor();

  await page.unroute('**/v1/**');
  await sheets(page).getByRole('group', { name: 'Ada', exact: true }).waitFor();
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
});

it('gives the story most of a small phone, and keeps each tool and its words in sight', async () => {
  const { grant } = await twoSessions();
  const page = await openSeat(grant, 'replay', SMALL_PHONE);
  await expectAt(page, 'A splinter');
  const tools = page.getByRole('group', { name: 'Tools' });
  for (const name of ['Rewind to here', 'Fork from here', 'Recap', 'Export and import', 'Audit']) {
    const { x, width } = (await tools.getByText(name).boundingBox())!;
    expect(width, name).toBeGreaterThan(20);
    expect(x + width, name).toBeLessThanOrEqual(320);
  }
  const steps = (await page.getByRole('group', { name: 'Steps' }).boundingBox())!;
  expect(steps.height).toBeGreaterThan(SMALL_PHONE.viewport.height / 2);
  await expectAccessible(page);

  await button(page, 'Filters').tap();
  await page.getByRole('searchbox').fill('splinter');
  await page.getByText('1 step found').waitFor();

  await button(page, 'Audit').tap();
  await page.getByLabel('A hash that you noted').fill('0'.repeat(64));
  await page.keyboard.press('Enter');
  await page.getByText('The audit fails').waitFor();
  for (const part of [page.getByRole('dialog'), page.getByRole('alert')])
    expect(await part.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

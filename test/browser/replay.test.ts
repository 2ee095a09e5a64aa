import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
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
import { expectAccessible, holdBack, openSeat, openWindow, PHONE } from './support/windows.js';

const LAMPLIGHTERS = readFileSync('examples/lamplighters.yaml', 'utf8');

const { grant, player, ends } = await twoSessions();

const wounds = (page: Page) =>
  sheets(page)
    .getByRole('button', { name: /^Wounds/ })
    .first();
const marked = (page: Page) => page.locator('.replay-flow .state.at').getAttribute('data-state');

it('moves the story, the sheets and the diagram with the scrubber and the keys', async () => {
  const page = await openSeat(grant, 'replay');
  await expectAt(page, 'A splinter');
  expect(await story(page).getByRole('heading').allTextContents()).toEqual([
    'Session 1: Arrival',
    'Scene 1: The gatehouse',
    'Session 2',
    'Scene 2',
  ]);
  expect(await stepTexts(page)).toContain('Rain on the <b>gate</b>.');
  expect(await wounds(page).ariaSnapshot()).toMatch(/2.*just changed/i);

  await page.getByRole('slider').fill(String(ends.rolled));
  await expectAt(page, ROLL);
  expect(await wounds(page).ariaSnapshot()).toMatch(/Wounds\W+0"/);
  await expect.poll(() => marked(page)).toBe('choose.mixed.price');
  await expectAccessible(page);

  await page.keyboard.press('ArrowRight');
  await expectAt(page, 'Ada chooses');
  expect(await wounds(page).ariaSnapshot()).toMatch(/1.*just changed/i);
  expect(await story(page).getByRole('list', { name: 'Changes' }).textContent()).toContain(
    "Ada's Wounds: 0 → 1",
  );
  await expect.poll(() => marked(page)).toBe('resolved');

  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expectAt(page, 'Ada declares');
  await expect.poll(() => marked(page)).toBe('roll');
  await expect.poll(() => page.url()).toContain(`?at=${ends.declared}`);

  await page.keyboard.press('Home');
  await expectAt(page, 'begins');
  await page.keyboard.press('PageDown');
  await expectAt(page, SECRET);
  await page.keyboard.press('End');
  await expectAt(page, 'A splinter');
  await expect.poll(() => page.url()).toMatch(/replay$/);
});

it('says why a value is what it was, jumps to a cause, and comes back', async () => {
  const page = await openSeat(grant, `replay?at=${ends.secret}`);
  await expectAt(page, SECRET);
  await wounds(page).click();
  const causes = page.getByRole('dialog', { name: "Why? Ada's Wounds" }).getByRole('listitem');
  await expect
    .poll(() => causes.allTextContents())
    .toEqual([expect.stringMatching(/takes 1 Wound.*0 → 1/), expect.stringContaining('Ada enters')]);
  await expectAccessible(page);

  await page.keyboard.press('Home');
  await page.keyboard.press('Escape');
  expect(await page.getByRole('slider').inputValue()).toBe(String(ends.secret));
  await wounds(page).click();
  await causes.first().click();
  await expectAt(page, 'Ada chooses');
  await page.goBack();
  await expectAt(page, SECRET);
  await page.goForward();
  await expectAt(page, 'Ada chooses');
});

it('says where it is while a moment is on its way, and counts no events', async () => {
  const page = await openSeat(grant, 'table');
  await page.getByRole('link', { name: 'Replay' }).waitFor();
  const letThrough = await holdBack(page, /\/(state|replay)\?/);
  await page.getByRole('link', { name: 'Replay' }).click();
  const where = page.locator('.replay-where strong');
  await expect.poll(() => where.textContent()).toBe('Session 2');
  await page.getByRole('slider').fill(String(ends.rolled));
  expect(await where.textContent()).toBe('Session 1: Arrival');
  letThrough();
  await expectAt(page, ROLL);
  expect(await where.textContent()).toBe('Session 1: Arrival · Scene 1');
  expect(await page.locator('main').ariaSnapshot()).not.toMatch(/\bseq\b|event \d/i);
});

it('heads what a filter leaves with its own scene and round', async () => {
  const { gm, grant } = await campaignWith([
    { type: 'character.add', id: 'ada', name: 'Ada' },
    { type: 'combat.start', flow: 'f', name: 'Rats', combatants: ['ada'] },
  ]);
  while ((await gm.state()).state.flows.f.round < 2) await gm.send({ type: 'combat.advance', flow: 'f' });
  await gm.send({ type: 'note.add', text: 'Squeaking' });
  await gm.send({ type: 'combat.end', flow: 'f' });
  await gm.send({ type: 'scene.end', title: 'The cellar' });
  for (const text of ['Dawn', 'Noon', 'Dusk']) {
    await gm.send({ type: 'session.end' });
    await gm.send({ type: 'note.add', text });
  }
  const page = await openSeat(grant, 'replay');
  await page.getByLabel('Kind').selectOption('Notes');
  await expect.poll(() => stepTexts(page)).toEqual(['Squeaking.', 'Dawn.', 'Noon.', 'Dusk.']);
  await expect
    .poll(() => page.locator('.replay-running-head').textContent())
    .toBe('Session 1 · Scene 1: The cellar · Round 2');
});

it("lands on a moment whose link was opened before the seat's, in whichever tab", async () => {
  const page = await openWindow(`/campaigns/${grant.id}/replay?at=${ends.rolled}`);
  await page.getByText('It will bring you back here.').waitFor();
  const link = `/campaigns/${grant.id}/table#token=${player.token}`;
  const tab = await page.context().newPage();
  await tab.goto(link);
  await expectAt(tab, ROLL);
  await expectAt(page, ROLL);

  await tab.goto(link);
  await expect.poll(() => tab.url()).toMatch(/table$/);
});

it('searches and filters, and steps among what it found', async () => {
  const page = await openSeat(grant, 'replay');
  await page.getByRole('searchbox').pressSequentially('1 wound');
  await page.keyboard.press('ArrowLeft');
  await page.getByText('2 steps found').waitFor();
  await expect.poll(() => story(page).locator('mark').allTextContents()).toEqual(['1 Wound', '1 Wound']);
  await expectAt(page, 'A splinter');
  await button(page, 'Step back').click();
  await expectAt(page, 'Ada chooses');

  await page.getByLabel('Kind').selectOption('Notes');
  await page.getByText('Nothing matches').waitFor();
  await expectAccessible(page);
  await page.getByRole('searchbox').clear();
  await expect.poll(() => stepTexts(page)).toEqual(['Rain on the <b>gate</b>.', SECRET]);

  await button(page, 'Show all').click();
  await page.getByRole('combobox', { name: 'Session' }).selectOption('Session 2');
  await expectAt(page, SECRET);
  await page.getByLabel('Character').selectOption('Ada');
  await expect.poll(() => stepTexts(page)).toEqual([expect.stringContaining('A splinter')]);
});

it('shows what one player saw, and links to that moment without a token', async () => {
  const page = await openSeat(grant, `replay?at=${ends.secret}`);
  await expectAt(page, `${SECRET} Secret`);
  expect(await sheets(page).textContent()).toContain('Grimsby');

  await page.getByLabel('Seen as').selectOption('Ines');
  await page.getByText('You see only what Ines saw.').waitFor();
  await expectAt(page, 'Session 1, "Arrival", ends.');
  expect(await page.content()).not.toMatch(/spy|Grimsby/);
  expect(await button(page, /Rewind|Fork/).count()).toBe(0);
  await expectAccessible(page);

  await button(page, 'Copy link').click();
  await button(page, 'Copied').waitFor();
  const link = await page.evaluate<string>('navigator.clipboard.readText()');
  expect(link).toBe(
    `${new URL(page.url()).origin}/campaigns/${grant.id}/replay?at=${ends.secret}&as=${player.seat}`,
  );
  await page.goto(link);
  await page.getByText('You see only what Ines saw.').waitFor();
  await button(page, 'See it all again').click();
  await expectAt(page, SECRET);

  await page.goto(link.replace(player.seat, 'nobody'));
  await page.getByText('That seat is no longer at the table').waitFor();
});

it("gives a player on a phone their own story and tools, whatever the link's seat", async () => {
  const page = await openSeat(player, `replay?at=${ends.rolled}&as=gm`, PHONE);
  await expectAt(page, ROLL);
  expect(await page.content()).not.toMatch(/spy|Grimsby|Seen as/);
  const tools = page.getByRole('group', { name: 'Tools' }).getByRole('button');
  expect((await tools.allTextContents()).map((name) => name.trim())).toEqual(['Recap', 'Export', 'Audit']);
  await expectAccessible(page);

  await button(page, 'Sheets').tap();
  await button(page, 'Step on').tap();
  await expect.poll(() => wounds(page).ariaSnapshot()).toMatch(/1.*just changed/i);
  await expectAccessible(page);
});

it('follows live play at the end, and stays put elsewhere', async () => {
  const { gm, grant } = await twoSessions();
  const page = await openSeat(grant, 'replay');
  await expectAt(page, 'A splinter');
  await gm.send(wound('A nail'));
  await expectAt(page, 'A nail');

  await page.keyboard.press('ArrowLeft');
  await gm.send(wound('A thorn'));
  await story(page).getByText('A thorn').waitFor();
  await expectAt(page, 'A splinter');
});

it('says so when a move has since changed, or left the packs', async () => {
  const { gm, grant } = await campaignWith([{ type: 'character.add', id: 'ada', name: 'Ada' }]);
  const { id: pack } = await gm.installPack(LAMPLIGHTERS);
  const { seq } = await gm.send({ type: 'move.declare', flow: 'm', character: 'ada', move: 'light-a-lamp' });
  await gm.send({ type: 'move.cancel', flow: 'm' });
  const page = await openSeat(grant, `replay?at=${seq}`);
  await page.locator('.replay-flow .state.at').waitFor();

  await gm.installPack(LAMPLIGHTERS.replace('version: 2', 'version: 3'));
  await page.getByText('The packs have changed since.').waitFor();
  await gm.send({ type: 'pack.remove', pack });
  await page.getByText("This move is no longer in the campaign's packs").waitFor();
});

import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import { expectAccessible, openSeat, openWindow, PHONE } from './support/windows.js';

const MARKUP = '<img src=x onerror=alert(1)>';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const code = (page: Page) => page.getByRole('textbox', { name: 'The pack, as YAML' });
const onDiagram = (page: Page, text: string) =>
  page
    .getByRole('group', { name: `Overview of ${text}` })
    .or(page.locator('.overview').getByText(text))
    .first()
    .waitFor();

/** Types over all of a line but its indent. */
async function retype(page: Page, line: number, text: string) {
  await page
    .locator('.cm-line')
    .nth(line - 1)
    .click();
  await page.keyboard.press('End');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.insertText(text);
}

async function openFile(page: Page, buffer: Buffer) {
  await button(page, 'Start from').click();
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'A file of yours').click(),
  ]);
  await picker.setFiles({ name: 'mine.yaml', mimeType: 'application/yaml', buffer });
}

it('shows an error at its line, draws the mended pack, and installs it', async () => {
  const { grant, gm } = await campaignWith([]);
  const page = await openSeat(grant, 'design/editor');
  await onDiagram(page, 'Keep Watch');

  await retype(page, 9, 'attributes: [nerv]');
  const finding = button(page, /Line 9 There is no attribute "nerv". Did you mean "nerve"/);
  await finding.waitFor();
  expect(await page.locator('.cm-lintRange-error').textContent()).toBe('nerv');
  const marker = (await page.locator('.cm-lint-marker-error').boundingBox())!;
  const line = (await page.locator('.cm-line').nth(8).boundingBox())!;
  expect(Math.abs(marker.y - line.y)).toBeLessThan(line.height / 2);
  expect(await button(page, 'Install').isDisabled()).toBe(true);
  await page.getByText('As it last was without errors').waitFor();
  await onDiagram(page, 'Keep Watch');
  await expectAccessible(page);

  await finding.click();
  await page.keyboard.type('finesse');
  await onDiagram(page, '2d6 + Finesse');
  expect(await page.locator('.cm-lint-marker').count()).toBe(0);
  await retype(page, 7, `name: ${MARKUP}`);
  await onDiagram(page, MARKUP);
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Move to draw');

  await button(page, 'Install').click();
  await page.getByText('Version 1 is installed').waitFor();
  expect((await gm.design.machines()).machines).toContainEqual({ id: 'keep-watch', title: MARKUP });
  await page.getByRole('link', { name: MARKUP }).click();
  await page.getByRole('heading', { name: MARKUP }).waitFor();
  await onDiagram(page, 'Choose the price');
  expect(await page.locator('main img').count()).toBe(0);
});

it('keeps several drafts over a reload, each under an id of its own', async () => {
  const page = await openWindow('/design/editor');
  await retype(page, 7, 'name: Stand Guard');
  await page.reload();
  await onDiagram(page, 'Stand Guard');

  await page.getByRole('link', { name: 'Defend' }).click();
  await button(page, 'Edit a copy').click();
  await code(page).getByText('7-9').waitFor();
  await button(page, 'Start from').click();
  await button(page, 'A small starter').click();
  await page.reload();
  const drafts = page.getByLabel('Draft', { exact: true });
  await code(page).getByText('house-rules-2').waitFor();
  expect(await drafts.locator('option').allTextContents()).toEqual([
    'House rules (house-rules)',
    'Our Defend (our-defend)',
    'House rules (house-rules-2)',
  ]);
  await button(page, 'Delete this draft').click();
  await button(page, 'Delete it').click();
  expect(await drafts.locator('option').count()).toBe(2);
  await drafts.selectOption({ index: 0 });
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the pack').click(),
  ]);
  expect(file.suggestedFilename()).toBe('house-rules.yaml');
  expect(readFileSync(await file.path(), 'utf8')).toContain('\n    name: Stand Guard\n');

  await button(page, 'Start from').click();
  await button(page, 'Magic moves').waitFor();
  await expectAccessible(page);
  await button(page, 'Magic moves').click();
  await page.getByLabel('Move to draw').selectOption({ label: 'Brew Alchemy' });
  await onDiagram(page, 'Brew Alchemy');
  // At +2, 15 of the 36 throws make 10 or more, and 6 make 6 or less.
  await page.getByRole('slider', { name: 'Modifier' }).fill('2');
  await page.locator('.overview-band').filter({ hasText: '6- 17%' }).waitFor();
  await page.getByRole('listitem').filter({ hasText: '10+ 5/12' }).waitFor();
});

it("opens a player's file on a phone, and loses nothing to a bad one", async () => {
  const { seatPlayer } = await campaignWith([]);
  const page = await openSeat(await seatPlayer('Ada'), 'design/editor', PHONE);
  await openFile(page, readFileSync('examples/lamplighters.yaml'));
  await onDiagram(page, 'Light a Lamp');
  expect(await button(page, 'Install').count()).toBe(0);
  await expectAccessible(page);

  await openFile(page, Buffer.from([0x89, 0x50, 0x4e, 0x47]));
  await page.getByText('mine.yaml is not text').waitFor();
  await button(page, 'Close').click();
  expect(await code(page).textContent()).toContain('id: lamplighters');

  await code(page).press('Control+a');
  await page.keyboard.press('Delete');
  await button(page, /Line 1 /)
    .first()
    .waitFor();
});

it('shares the draft between two tabs', async () => {
  const page = await openWindow('/design/editor');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await code(other).waitFor();

  await retype(page, 7, 'name: ');
  await page.keyboard.type('Watch the long road north');
  for (const tab of [other, page]) await onDiagram(tab, 'Watch the long road north');
});

it('picks the next version, asks before it drops a move, and takes a lost reply for a success', async () => {
  const { grant, gm } = await campaignWith([]);
  const page = await openSeat(grant, 'design/editor');
  await button(page, 'Install').dblclick();
  await page.getByText('Version 1 is installed').waitFor();

  await retype(page, 6, '- id: stand-guard');
  await button(page, 'Install').click();
  await page.getByRole('dialog').getByText('This drops the move "Keep Watch" (keep-watch)').waitFor();
  await expectAccessible(page);
  await page.route('**/packs', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await button(page, 'Install anyway').click();
  await page.getByText('Version 2 is installed').waitFor();
  await page.locator('button.primary:enabled').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(await code(page).textContent()).toContain('version: 2');
  expect((await gm.design.packs()).packs.at(-1)).toMatchObject({ id: 'house-rules', version: 2 });
});

it('completes, mends a slip, and leads from a word to the manual', async () => {
  const page = await openWindow('/design/editor', { viewport: { width: 1366, height: 768 } });
  await retype(page, 8, 'modifiers: [{ reason: Calm, value: 1 + }]');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('$sheet.attributes.ne');
  await page.getByRole('option', { name: 'nerve' }).click();
  expect(await code(page).textContent()).toContain('1 + $sheet.attributes.nerve}]');

  await retype(page, 9, 'atributes: [nerve]');
  await button(page, 'Change to attributes').click();
  await page.getByText('No errors').waitFor();

  await code(page).getByText('asks').first().hover();
  await page.getByText('What the table must answer').waitFor();
  const [manual] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Read the manual' }).click(),
  ]);
  await manual.getByRole('heading', { name: 'Asks' }).waitFor();
  await expectAccessible(manual);
  await manual.getByRole('link', { name: 'lints' }).click();
  await manual.getByRole('heading', { name: 'Checking a pack' }).waitFor();
});

import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import { expectAccessible, openSeat, openWindow, PHONE } from './support/windows.js';

const MATRIX = '/design/machines/shape-the-matrix';
const PATIENCE = { timeout: 20_000 };

const state = (page: Page, id: string, mark = '') => page.locator(`g${mark}[data-state="${id}"]`);
const way = (page: Page, name: string | RegExp) =>
  page.getByRole('group', { name: 'Ways on' }).getByRole('button', { name });
const stage = (page: Page, name: string) =>
  page
    .getByRole('list', { name: 'Main steps' })
    .getByRole('button')
    .filter({ has: page.getByText(name, { exact: true }) });
const camera = (page: Page) => page.locator('.diagram-sheet').evaluate((sheet) => sheet.style.transform);
const onDiagram = (page: Page, text: string) => page.locator('svg.diagram').getByText(text).first().waitFor();
const expectRows = (page: Page, list: string, rows: string[]) =>
  expect
    .poll(
      () => page.getByRole('list', { name: list, exact: true }).getByRole('listitem').allTextContents(),
      PATIENCE,
    )
    .toEqual(rows.map((row) => expect.stringContaining(row)));

async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** The steps stand side by side, wholly in sight, and no text of the overview is under 11 px. */
async function expectReadable(page: Page, names: string[]) {
  const boxes = await Promise.all(names.map(async (name) => (await stage(page, name).boundingBox())!));
  expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
  expect(Math.max(...boxes.map(({ x, width }) => x + width))).toBeLessThan(LAPTOP.viewport.width);
  for (const name of names) {
    await stage(page, name).click();
    const sizes = await page
      .locator('.overview *')
      .evaluateAll((parts) => parts.map((part) => parseFloat(getComputedStyle(part).fontSize)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
  }
}

it('opens on an overview that a laptop can read, with the rest for the step that is chosen', async () => {
  const page = await openWindow(MATRIX, LAPTOP);
  const chosen = page.getByRole('region', { name: 'The chosen step' });
  await expectReadable(page, ['Declare', 'Check', 'Roll', 'Band', 'Choose']);
  await chosen.getByText('Take 2 Wounds, if highly ambitious').first().waitFor();
  await expectAccessible(page);
  await stage(page, 'Roll').click();
  await chosen.getByText('Withdrawn').waitFor();
  expect(await chosen.getByRole('list', { name: 'Options' }).count()).toBe(0);

  for (const name of ['Go on', /^Stable/, /^Roll/, 'A miss']) await way(page, name).click();
  expect(await stage(page, 'Choose').getAttribute('aria-pressed')).toBe('true');
  const [card, region] = [await chosen.locator('[aria-current]').boundingBox(), await chosen.boundingBox()];
  expect(card!.y + card!.height).toBeLessThanOrEqual(region!.y + region!.height + 1);

  await page.getByRole('button', { name: 'Full drawing' }).click();
  await expect.poll(() => camera(page), PATIENCE).toContain('scale(1)');
  const box = (await state(page, 'choose.miss.hard-move', '.at').boundingBox())!;
  const pane = (await page.locator('.diagram-pane').boundingBox())!;
  expect(Math.min(box.x - pane.x, pane.x + pane.width - box.x - box.width)).toBeGreaterThan(0);
  expect(Math.min(box.y - pane.y, pane.y + pane.height - box.y - box.height)).toBeGreaterThan(0);

  await page.goto('/design/machines/combat-round');
  await expectReadable(page, ['Council', 'Read the scene', 'Resolve', 'Carry it forward']);
  await page.goto('/design/editor');
  await expectReadable(page, ['Declare', 'Check', 'Roll', 'Band', 'Choose']);
});

it('steps through Shape the Matrix, by the buttons and by the diagram', async () => {
  const page = await openWindow('/design');
  await page.getByRole('link', { name: 'Shape the Matrix' }).click();
  await page.getByRole('button', { name: 'Full drawing' }).click();
  await onDiagram(page, 'Choose a boon');
  expect(new URL(page.url()).pathname).toBe(MATRIX);
  await state(page, 'declare', '.at').waitFor();
  await page.getByRole('button', { name: 'Fit the diagram' }).click();

  // Only what is lit can be taken.
  await state(page, 'resolved').click();
  await way(page, 'Go on').press('Enter');
  await page.getByText('The GM acts', { exact: true }).waitFor();
  expect(await page.locator(':focus').textContent()).toBe('Check the declaration');
  await page.locator('svg.diagram').getByText('stable', { exact: true }).click();
  await state(page, 'band').click();
  await way(page, 'A strong hit 10+ · 16.7%').waitFor();
  await page.locator('g[data-band="mixed"]').click();
  await way(page, 'Choose a consequence').click();

  await state(page, 'choose.mixed.consequence', '.at').waitFor();
  await page.getByRole('list', { name: 'Options' }).getByText('Take 2 Wounds, if highly ambitious').waitFor();
  await expectRows(page, 'So far', ['Declare', 'Stable', 'Roll the dice', 'A mixed success', 'Offer 2']);
  expect(await page.locator('g.passed').count()).toBe(5);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Back' }).click();
  await state(page, 'choose.mixed.consequenceOffer', '.at').waitFor();
  await page.getByRole('button', { name: 'Restart' }).click();
  await state(page, 'declare', '.at').waitFor();
  expect(await page.locator('g.passed').count()).toBe(0);
});

it('follows the slider with the odds and the diagram, and keeps the pan and zoom', async () => {
  const page = await openWindow(`${MATRIX}?panel=odds&full=true`);
  // Of the 36 throws of 2d6, 6 make 10 or more and 15 make 6 or less.
  await expectRows(page, 'Chances', ['1/6 16.7%', '5/12 41.7%', '5/12 41.7%']);
  await page.getByText('Wounds: 0 to 2').waitFor();
  await onDiagram(page, 'a modifier of +0');

  const cameras = [await camera(page)];
  for (const key of ['+', 'ArrowLeft']) {
    await page.getByRole('group', { name: 'Diagram' }).press(key);
    cameras.push(await camera(page));
  }
  expect(new Set(cameras).size).toBe(3);

  // At +1, 10 throws make 9 or more and 10 make 5 or less.
  await page.getByRole('slider', { name: 'Modifier' }).press('ArrowRight');
  await expectRows(page, 'Chances', ['5/18 27.8%', '4/9 44.4%', '5/18 27.8%']);
  await onDiagram(page, '44% chance (4/9)');
  expect(await camera(page)).toBe(cameras[2]);
  await page.getByRole('button', { name: 'Fit the diagram' }).click();
  expect(await camera(page)).toBe(cameras[0]);

  // The lowest of the chosen column's three blocks is the strong hit's.
  await expect.poll(() => page.locator('.design-chosen').count(), PATIENCE).toBe(3);
  const heights = await page
    .locator('.design-chosen')
    .evaluateAll((blocks) => blocks.map((block) => block.getBoundingClientRect().height));
  expect(heights[0]! / heights[1]!).toBeCloseTo(10 / 16, 1);
  await expectAccessible(page);

  // Of the 216 throws of 3d6, the best two make 9 or more in 113, and 5 or less in 23.
  await page.getByLabel('Advantage', { exact: true }).check();
  await page.reload();
  await expectRows(page, 'Chances', ['113/216 52.3%', '10/27 37.0%', '23/216 10.6%']);
  await page.getByText('Advantage rolls 3d6 (keep best 2) +1.').waitFor();
});

it('downloads the diagram as SVG and as Mermaid, at the chosen modifier', async () => {
  const page = await openWindow(`${MATRIX}?modifier=1`);
  expect(await downloaded(page, 'Download as SVG')).toEqual({
    name: 'shape-the-matrix.svg',
    text: expect.stringMatching(/^<svg[^]*\(4\/9\)/),
  });
  expect(await downloaded(page, 'Download as Mermaid')).toEqual({
    name: 'shape-the-matrix.mmd',
    text: expect.stringMatching(/^(stateDiagram|flowchart)[^]*Choose a boon/m),
  });
});

it('keeps the step legible on a phone, and gives the odds of the other machines', async () => {
  const page = await openWindow(`${MATRIX}?full=true`, PHONE);
  for (const name of ['Go on', /^Stable/, /^Roll/, 'A miss']) await way(page, name).click();
  const box = (await state(page, 'choose.miss.hard-move', '.at').boundingBox())!;
  const pane = (await page.locator('.diagram-pane').boundingBox())!;
  expect(box.width).toBeGreaterThan(pane.width / 3);
  expect(Math.min(box.x - pane.x, pane.x + pane.width - box.x - box.width)).toBeGreaterThan(0);
  expect(Math.min(box.y - pane.y, pane.y + pane.height - box.y - box.height)).toBeGreaterThan(0);

  await page.getByRole('button', { name: 'Odds' }).click();
  const browse = (label: string) => page.getByRole('combobox', { name: 'Machine' }).selectOption({ label });
  await browse('The fight');
  // Of the 400 throws of two d20s, +1 wins 210, ties 19 and loses 171.
  await page.getByRole('slider', { name: 'You add' }).fill('1');
  await expectRows(page, 'Chances', ['21/40', '19/400', '171/400']);
  await expectAccessible(page);

  await browse('The battle');
  // Each of six dice is a coin at Spellcaster 3.
  await expectRows(page, 'Chances', ['1/64', '3/32', '15/64', '5/16', '15/64', '3/32', '1/64']);

  await browse("The mage's casting");
  await page.getByLabel('Cost').fill('B');
  // Of the 210 hands of four, 15 are all Forests.
  await expectRows(page, 'Chances', ['13/14']);
  await page.getByLabel('Deck').fill('4 Swomp');
  await page.getByRole('alert').getByText('Swomp').waitFor();
});

it("lays a campaign's real play over the diagram, live and by session", async () => {
  const { grant, gm } = await campaignWith([
    { type: 'character.add', id: 'osric', name: 'Osric', attributes: { physical: 1 } },
  ]);
  const page = await openSeat(grant, 'design/machines/force-your-way?panel=play');
  await page.getByText('Not played yet').waitFor();

  async function force(flow: string, dice: number[]) {
    await gm.send({ type: 'move.declare', flow, character: 'osric', move: 'force-your-way' });
    await gm.send({ type: 'move.roll', flow, dice });
    await gm.send({ type: 'move.choose', flow, options: ['wound'] });
  }
  await force('gate', [3, 4]);
  await force('door', [3, 3]);
  await gm.send({ type: 'session.end' });
  await expectRows(page, 'Rolls', ['0× · 0% expected 28%', '2× · 100% expected 44%', '0× · 0% expected 28%']);
  await stage(page, 'Band').getByText('2× · 100%').waitFor();
  await page.getByRole('button', { name: 'Full drawing' }).click();
  await onDiagram(page, '2× · 100%');
  await expectAccessible(page);
  expect(await downloaded(page, 'Download as SVG')).toEqual({
    name: 'force-your-way-play.svg',
    text: expect.stringContaining('expected 44%'),
  });

  await page.getByLabel('Play to count').selectOption('2');
  await page.getByText('Not played in this session').waitFor();
  await page.locator('svg.diagram').getByText('2× · 100%').first().waitFor({ state: 'detached' });
});

it('says so when there is no such machine', async () => {
  const page = await openWindow('/design/machines/juggle');
  await page.getByText('There is no such machine in play').waitFor();
});

it('fetches each heavy library only in the view that needs it', async () => {
  const page = await openWindow('/');
  // Each is known by a text that survives minifying, whatever its chunk is called.
  const signs = {
    zoom: 'react-transform-wrapper',
    charts: 'recharts-surface',
    editor: 'cm-scroller',
    forms: 'rjsf-field',
  };
  async function fetched() {
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const scripts = urls.filter((url) => url.endsWith('.js'));
    const texts = await Promise.all(scripts.map(async (url) => (await page.request.get(url)).text()));
    return Object.entries(signs).flatMap(([name, sign]) =>
      texts.some((text) => text.includes(sign)) ? [name] : [],
    );
  }
  await page.getByLabel('Admin key').waitFor();
  expect(await fetched()).toEqual([]);

  await page.goto(`${MATRIX}?full=true`);
  await onDiagram(page, 'Choose a boon');
  expect(await fetched()).toEqual(['zoom']);
  await page.getByRole('button', { name: 'Odds' }).click();
  await page.locator('.recharts-surface').waitFor();
  expect(await fetched()).toEqual(['zoom', 'charts']);
  await page.getByRole('link', { name: 'Pack editor' }).click();
  await page.locator('.cm-scroller').waitFor();
  expect(await fetched()).toEqual(['zoom', 'charts', 'editor']);

  const { grant } = await campaignWith([]);
  await page.goto(`/campaigns/${grant.id}/table#token=${grant.token}`);
  await expect.poll(fetched, PATIENCE).toEqual(['forms']);
});

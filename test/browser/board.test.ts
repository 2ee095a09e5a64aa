import type { Locator, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import { expectAccessible, openSeat, PHONE } from './support/windows.js';

const add = (id: string, name: string, sheet: object = {}) => ({ type: 'character.add', id, name, ...sheet });
const group = (within: Page | Locator, name: string) => within.getByRole('group', { name, exact: true });
const boardOf = (page: Page) => page.locator('.board');
const pictures = (within: Locator) =>
  within.getByRole('img').evaluateAll((all) => all.map((picture) => picture.getAttribute('aria-label')));

const everything = [
  add('ada', 'Ada', {
    attributes: { finesse: 2 },
    resources: { studyPoints: 2 },
    wounds: 1,
    maxWounds: 3,
    armor: 1,
    manaTrack: { ticks: 2 },
    conditions: [{ name: '<b>Soaked</b>' }],
    forward: [{ value: 1 }],
    ongoing: [{ name: 'In the dark', value: -1 }],
    projects: [{ name: 'Glass ring', complexity: 6, progress: 2 }],
    inventory: [{ name: 'Silk rope' }],
    combat: { reactionSlots: 2 },
  }),
  add('seer', 'Seer', {
    hidden: true,
    essence: { spellcaster: 3, pool: 4, spells: [{ name: 'Mire', type: 'incantation', cost: 2 }] },
  }),
  add('tam', 'Tam', { mage: { skill: 3, spellBook: [{ name: 'Still Water', cost: '1U' }] } }),
  { type: 'mana.setPlace', place: 'fen', deck: { U: 3, G: 2 } },
  { type: 'mana.draw', character: 'tam', place: 'fen', cards: ['U', 'U', 'G'] },
];

it('draws every part of a sheet, and asks why only of what the server knows', async () => {
  const { grant } = await campaignWith(everything);
  const page = await openSeat(grant, 'replay');
  const board = boardOf(page);
  await group(board, 'Ada').getByText('<b>Soaked</b>').waitFor();
  expect(await pictures(group(board, 'Ada'))).toEqual(['1 of 3', '2 of 6', '2 of 6']);
  expect(await pictures(group(board, 'Seer'))).toEqual(['4 of 6', '2']);
  expect(await pictures(group(board, 'Tam'))).toEqual([expect.stringMatching(/blue, blue/), '1, blue']);
  expect(await group(board, 'Tam').textContent()).not.toContain('Mana Track');
  expect(await group(board, 'Deck').textContent()).toMatch(/U 1.*G 1/);
  await expectAccessible(page);

  const values = await board.getByRole('button').all();
  expect(values.length).toBeGreaterThan(20);
  for (const value of values) {
    const [reply] = await Promise.all([page.waitForResponse(/\/why\?/), value.click()]);
    expect((await reply.json()).causes, reply.url()).toEqual(expect.arrayContaining([expect.anything()]));
    await page.keyboard.press('Escape');
  }
});

it('marks what has just changed, even where that leaves nothing to show', async () => {
  const { grant } = await campaignWith([
    ...everything,
    { type: 'character.change', character: 'ada', wounds: 2, armor: 0, conditions: [], inventory: [] },
  ]);
  const page = await openSeat(grant, 'replay');
  const changed = boardOf(page).getByRole('button', { name: /just changed/ });
  await changed.first().waitFor();
  expect(await changed.allTextContents()).toEqual(
    ['Wounds ', 'Armor 0', 'Inventory: none', 'Conditions: none'].map((text) => `${text} (just changed)`),
  );
});

it('is one tab stop for each sheet, with up and down inside it', async () => {
  const { grant } = await campaignWith([add('ada', 'Ada'), add('bo', 'Bo')]);
  const page = await openSeat(grant, 'replay');
  const focused = (name: string) => group(boardOf(page), name).locator(':focus').textContent();
  await group(boardOf(page), 'Ada').getByRole('button', { name: 'Wounds' }).focus();
  await page.keyboard.press('ArrowDown');
  expect(await focused('Ada')).toBe('Sanity 5');
  await page.keyboard.press('Tab');
  expect(await focused('Bo')).toBe('Wounds 0');
});

it('lays a fight on its tracks, and shows a player only what they perceive of a secret', async () => {
  const declare = (character: string, text: string, terms: object = {}) => ({
    type: 'combat.declare',
    flow: 'gate',
    character,
    text,
    ...terms,
  });
  const { grant, seatPlayer } = await campaignWith([
    add('ada', 'Ada'),
    add('abe', 'Abe'),
    add('zed', 'Zed'),
    add('orsk', 'Orsk', { side: 'opposition' }),
    add('rat', 'Rat', { side: 'opposition', count: 3 }),
    { type: 'combat.start', flow: 'gate', combatants: ['ada', 'zed', 'orsk', 'rat'] },
    declare('rat', 'Swarm', { complexity: 1, targets: ['ada'] }),
    declare('orsk', 'Pull the scaffold', { complexity: 4, secret: true, perceived: 'He looks up' }),
    declare('ada', 'Bar the gate'),
  ]);
  const gm = boardOf(await openSeat(grant, 'replay'));
  expect(await group(gm, 'Fast track').textContent()).toMatch(/Rat ×3: Swarm →\sAda.*Complexity 1/);
  expect(await group(gm, 'Heavy track').textContent()).toMatch(/Pull the scaffold.*Secret.*He looks up/);
  expect(await group(gm, 'To assess').textContent()).toContain('Ada: Bar the gate');
  expect(await group(gm, 'Undeclared').textContent()).toBe('UndeclaredZed');
  expect(await gm.locator('[aria-current=step]').textContent()).toBe('Council');
  await expectAccessible(gm.page());

  const player = boardOf(await openSeat(await seatPlayer('Robin', 'zed'), 'replay'));
  expect(await group(player, 'Perceived').textContent()).toContain('Orsk: He looks up');
  expect(await player.textContent()).not.toContain('scaffold');
  const names = await player.getByRole('heading', { level: 3 }).allTextContents();
  expect(names).toEqual(['Zed', 'Ada', 'Abe', 'Orsk', 'Rat 1', 'Rat 2', 'Rat 3']);
  await player.page().setViewportSize(PHONE.viewport);
  await expectAccessible(player.page());
});

it('draws dice with the dropped one and the band, and lights the successes of an Attunement', async () => {
  const { grant } = await campaignWith([
    add('ada', 'Ada', { attributes: { physical: 2 } }),
    add('seer', 'Seer', { essence: { spellcaster: 2 } }),
    { type: 'essence.start', flow: 'ford', warriors: ['seer'] },
    { type: 'essence.attune', flow: 'ford', character: 'seer', dice: [1, 2, 3, 4, 5, 6] },
    { type: 'move.declare', flow: 'door', character: 'ada', move: 'force-your-way' },
    { type: 'move.amend', flow: 'door', advantage: true },
    { type: 'move.roll', flow: 'door', dice: [2, 1, 4] },
  ]);
  const page = await openSeat(grant, 'replay');
  const roll = group(page, 'Roll by Ada').first();
  expect(await roll.textContent()).toContain('+2 Physical= 8');
  expect(await pictures(roll)).toEqual([
    '2 on a d6',
    '1 on a d6, dropped',
    '4 on a d6',
    'Entered by hand',
    'a mixed success',
  ]);
  expect(await pictures(group(boardOf(page), 'Ada: Force Your Way'))).toEqual(await pictures(roll));

  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  const attunement = group(page, 'Attunement by Seer').first();
  await attunement.getByText('2 successes').waitFor();
  expect((await pictures(attunement)).filter((die) => die!.endsWith('success'))).toEqual([
    '1 on a d6, success',
    '2 on a d6, success',
  ]);
});

it('copes with nobody, and finds one character among 200', async () => {
  const { grant, gm } = await campaignWith([]);
  const page = await openSeat(grant, 'replay');
  const board = boardOf(page);
  await board.getByText('No characters yet.').waitFor();

  for (const id of ['rat', 'bat', 'cat', 'gnat'])
    await gm.send({ type: 'character.add', id, name: id, side: 'opposition', count: 50 });
  await gm.send({ type: 'character.change', character: 'bat-7', wounds: 1 });
  await board.getByRole('button', { name: /^Wounds 1.*just changed/ }).waitFor();
  expect(await board.getByRole('heading', { level: 3 }).count()).toBe(200);
  expect(await board.locator('button[tabindex="0"]').count()).toBe(4);
  await board.getByLabel('Find a character').fill('Rat 42');
  expect(await board.getByRole('heading', { level: 3 }).allTextContents()).toEqual(['bat 7', 'rat 42']);
});

it('names a drawn value by its line', async () => {
  const { grant } = await campaignWith(everything);
  const board = boardOf(await openSeat(grant, 'replay'));
  await board.waitFor();
  for (const name of [/^Mana Track: 2 of 6/, /^Essence: 4 of 6/, /^Hand: .*blue/])
    expect(await board.getByRole('button', { name }).count(), String(name)).toBe(1);
});

it('writes out for a finger what a pointer gets by resting', async () => {
  const { grant } = await campaignWith([
    add('ada', 'Ada', {
      conditions: [{ name: 'Soaked', until: 'scene' }],
      inventory: [{ name: 'Silk rope', effect: 'Never frays' }],
    }),
  ]);
  const [desk, phone] = await Promise.all([openSeat(grant, 'table'), openSeat(grant, 'table', PHONE)]);
  await phone.getByRole('button', { name: 'Board', exact: true }).click();
  await boardOf(desk).getByTitle('Never frays').waitFor();
  for (const detail of ['Never frays', 'this scene']) {
    await boardOf(phone).getByText(detail).waitFor();
    expect(await boardOf(desk).getByText(detail).isVisible()).toBe(false);
  }
  await expectAccessible(phone);
});

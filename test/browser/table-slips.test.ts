import type { Locator, Page } from 'playwright-core';
import { expect, inject, it } from 'vitest';
import { admin, campaignWith } from './support/campaigns.js';
import { expectAccessible, openSeat, openWindow, PHONE } from './support/windows.js';

const ada = { type: 'character.add', id: 'ada', name: 'Ada', wounds: 1, resources: { caches: 2, coins: 5 } };
const foe = (id: string) => ({ type: 'character.add', id, name: `The ${id}`, side: 'opposition' });
const fight = (...combatants: string[]) => ({ type: 'combat.start', flow: 'fight', combatants });
const inFight = (verb: string, fields = {}) => ({ type: `combat.${verb}`, flow: 'fight', ...fields });
const spellBook = [
  { name: 'Shock', cost: '{R}' },
  { name: 'Ember', cost: '{1}' },
];
const mage = [
  { ...ada, mage: { skill: 5, spellBook } },
  { type: 'mana.setPlace', place: 'marsh', name: 'The marsh', deck: { R: 5, G: 5 } },
  { type: 'mana.draw', character: 'ada', cards: ['R', 'R', 'R', 'G', 'G'] },
];

const dialog = (page: Page) => page.getByRole('dialog').last();
const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true }).first();
const field = (page: Page, label: string) => dialog(page).getByLabel(label, { exact: true }).first();
const complaint = (page: Page, text: string) =>
  dialog(page).locator('.form-complaint').getByText(text).waitFor();

async function sendAs(page: Page, deed: string) {
  await button(dialog(page), deed).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function table(commands: object[], as: 'gm' | 'ada' = 'gm') {
  const { grant, gm: api, seatPlayer } = await campaignWith(commands);
  const page = await (as === 'gm'
    ? openSeat(grant, 'table')
    : openSeat(await seatPlayer('Robin', as), 'table', PHONE));
  return { api, page, state: async () => (await api.state()).state };
}

it('keeps, returns and releases only the cards that are counted', async () => {
  const { page, state } = await table(
    [...mage, { type: 'mana.keep', character: 'ada', cards: ['G'] }],
    'ada',
  );
  for (const deed of ['Return', 'Release', 'Keep']) {
    await button(page, `${deed} cards`).click();
    await field(page, 'Green').fill('0');
    await button(dialog(page), deed).click();
    await complaint(page, deed === 'Release' ? 'Pick 1.' : 'Pick at least 1.');
    if (deed !== 'Keep') await button(dialog(page), 'Close').click();
  }
  await field(page, 'Red').fill('1');
  await sendAs(page, 'Keep');
  expect((await state()).characters.ada.mage?.kept.toSorted()).toEqual(['G', 'R']);
});

it('pays by itself where there is one way, and asks for the cards where there are more', async () => {
  const { page, state } = await table(mage, 'ada');
  await button(page, /cast Shock/).click();
  expect(await field(page, 'Red').getAttribute('placeholder')).toBeNull();
  await dialog(page).getByText('it pays by itself').waitFor();
  await sendAs(page, 'Cast');
  await button(page, /cast Ember/).click();
  await button(dialog(page), 'Cast').click();
  await complaint(page, 'Pick 1.');
  await field(page, 'Green').fill('1');
  await sendAs(page, 'Cast');
  expect((await state()).characters.ada.mage?.hand.toSorted()).toEqual(['G', 'R', 'R']);
});

it('saves one resource, and leaves alone another that was spent meanwhile', async () => {
  const { api, page, state } = await table([ada]);
  await page.getByText('More tools').click();
  await button(page, "Change Ada's sheet").click();
  await field(page, 'Coins').fill('9');
  await api.send({ type: 'character.change', character: 'ada', resources: { caches: 1 } });
  await expect.poll(() => field(page, 'Caches').inputValue()).toBe('1');
  await sendAs(page, 'Save');
  expect((await state()).characters.ada.resources).toMatchObject({ caches: 1, coins: 9 });
});

it('forgets an edit that was closed', async () => {
  const { page, state } = await table([ada]);
  await page.getByText('More tools').click();
  await button(page, "Change Ada's sheet").click();
  await field(page, 'Wounds').fill('2');
  await button(dialog(page), 'Close').click();
  await button(page, "Change Ada's sheet").click();
  await field(page, 'Coins').fill('9');
  await sendAs(page, 'Save');
  expect((await state()).characters.ada).toMatchObject({ wounds: 1, resources: { coins: 9 } });
});

it('complains of a number that was emptied, and puts a refusal beside its field', async () => {
  const { page, state } = await table([{ ...ada, maxWounds: 3 }]);
  await page.getByText('More tools').click();
  await button(page, "Change Ada's sheet").click();
  for (const label of ['Wounds', 'Coins']) await field(page, label).fill('');
  await button(dialog(page), 'Save').click();
  await complaint(page, 'Give a number.');
  await complaint(page, 'Give a number for Coins.');

  await field(page, 'Coins').fill('0');
  await field(page, 'Wounds').fill('7');
  await button(dialog(page), 'Save').click();
  await complaint(page, '7 is more than');
  expect(await field(page, 'Wounds').getAttribute('aria-invalid')).toBe('true');
  await expectAccessible(page);

  await field(page, 'Wounds').fill('0');
  expect(await dialog(page).locator('.form-complaint').count()).toBe(0);
  await sendAs(page, 'Save');
  expect((await state()).characters.ada).toMatchObject({ wounds: 0, resources: { coins: 0 } });
});

it('declares once, though the reply was lost and the form was closed', async () => {
  const { page, state } = await table([ada], 'ada');
  const moves = async () => Object.keys((await state()).flows);
  await page.route('**/commands', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await button(page, 'Force Your Way').click();
  await button(dialog(page), 'Declare').click();
  await dialog(page).getByRole('alert').waitFor({ timeout: 60_000 });
  await button(dialog(page), 'Close').click();
  await page.unroute('**/commands');
  expect(await moves()).toHaveLength(1);

  await button(page, 'Force Your Way').click();
  await sendAs(page, 'Declare');
  expect(await moves()).toHaveLength(1);
});

it('keeps what was typed for several, as others repeat their intents', async () => {
  const foes = ['guard', 'hound', 'rat'];
  const { api, page } = await table([
    ...foes.map(foe),
    fight(...foes),
    ...foes.map((character) =>
      inFight('declare', { character, intent: character, text: 'Wait', complexity: 1 }),
    ),
    inFight('advance'),
    inFight('advance'),
    inFight('resolve', { intents: foes.map((intent) => ({ intent })), advance: true }),
  ]);
  for (let step = 0; step < 5 && (await api.state()).state.flows.fight.step !== 'council'; step++)
    await api.send(inFight('advance'));
  const words = () => dialog(page).getByRole('group', { name: 'The guard' }).getByLabel('Intent').first();
  await button(page, 'Declare for several at once').click();
  await words().fill('Ring the bell');
  await button(dialog(page), 'Close').click();

  await api.send(inFight('repeat', { intents: ['rat'] }));
  await button(page, 'Declare for several at once').click();
  await dialog(page).getByRole('group', { name: 'The rat' }).waitFor({ state: 'detached' });
  expect(await words().inputValue()).toBe('Ring the bell');
  await button(dialog(page), 'Close').click();

  // With one left there is no form for several, and the guard's own takes up the words.
  await api.send(inFight('repeat', { intents: ['hound'] }));
  await button(page, 'Declare for several at once').waitFor({ state: 'detached' });
  await expect
    .poll(() => page.locator('.table-due').getByLabel('Intent').first().inputValue())
    .toBe('Ring the bell');
});

it('names the targets once when an intent is resolved', async () => {
  const { page } = await table([
    ...['guard', 'rat'].map(foe),
    fight('guard', 'rat'),
    inFight('declare', { character: 'guard', text: 'Stamp', targets: ['rat'], complexity: 1 }),
    inFight('pass', { character: 'rat' }),
    inFight('advance'),
    inFight('advance'),
  ]);
  const form = page.locator('.table-due .table-offer').first();
  await form.getByText('More', { exact: true }).click();
  await form.getByText('Whom it hits instead').waitFor();
  expect(await form.getByText('Targets', { exact: true }).count()).toBe(1);
});

it('asks before it replaces a deck', async () => {
  const { page, state } = await table(mage);
  await page.getByText('More tools').click();
  await button(page, 'Build a Mana Deck').click();
  await field(page, 'Place').fill('the Marsh');
  await field(page, 'Blue').fill('3');
  await button(dialog(page), 'Build').dblclick();
  await dialog(page).getByText('The marsh has a deck already.').waitFor();
  expect((await state()).places?.marsh.deck).toEqual({ R: 2, G: 3 });
  await sendAs(page, 'Replace the deck');
  expect((await state()).places?.marsh.deck).toEqual({ U: 3 });
});

it('makes one campaign, one seat and one fork of a double click', async () => {
  const named = async (name: string) =>
    (await admin.campaigns()).campaigns.filter((campaign) => campaign.name === name);
  const home = await openWindow(`/#admin=${inject('server').adminKey}`);
  await button(home, 'New campaign').click();
  await field(home, 'Name').fill('Made once');
  await button(dialog(home), 'Create').dblclick();
  await home.getByRole('heading', { name: 'Made once', level: 1 }).waitFor();
  expect(await named('Made once')).toHaveLength(1);

  const { grant, gm } = await campaignWith([ada]);
  const page = await openSeat(grant, 'table');
  await button(page, 'Seats and links').click();
  await field(page, 'Name').fill('Robin');
  await button(page, 'Add the seat').dblclick();
  await page.getByRole('textbox', { name: 'Link for Robin' }).waitFor();
  expect((await gm.seats()).seats).toHaveLength(2);

  const replay = await openSeat(grant, 'replay');
  await button(replay, 'Fork from here').click();
  await field(replay, 'Name').fill('Forked once');
  await button(dialog(replay), 'Fork').dblclick();
  await replay.getByRole('heading', { name: 'Forked once', level: 1 }).waitFor();
  expect(await named('Forked once')).toHaveLength(1);
});

import type { Locator, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import { expectAccessible, openSeat, PHONE, SMALL_PHONE } from './support/windows.js';

const spell = {
  intent: 'Pin the gate shut',
  school: 'projection',
  glyphs: ['faden'],
  scale: { effect: 'minor', range: 'near', area: 'single', duration: 'brief' },
  segments: 1,
};
const CAST = [
  {
    type: 'character.add',
    id: 'ada',
    name: 'Ada',
    maxWounds: 6,
    patterns: [spell],
    resources: { studyPoints: 2 },
  },
  { type: 'character.add', id: 'bo', name: 'Bo', maxWounds: 6, armor: 1 },
  { type: 'character.add', id: 'goblin', name: 'Goblin', side: 'opposition', count: 4, maxWounds: 3 },
];
const combat = (verb: string, fields = {}) => ({ type: `combat.${verb}`, flow: 'fight', ...fields });
const FIGHT = combat('start', { combatants: ['ada', 'bo', 'goblin'] });

const due = (page: Page) => page.getByRole('region', { name: 'Waiting on you' });
const board = (page: Page) => page.getByRole('region', { name: 'Board' });
const dialog = (page: Page) => page.getByRole('dialog');
const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

async function table(...commands: object[]) {
  const { grant, gm: api, seatPlayer } = await campaignWith([...CAST, ...commands]);
  const seats = { ada: await seatPlayer('Anna', 'ada'), bo: await seatPlayer('Ben', 'bo') };
  const state = async () => (await api.state()).state;
  const sheet = (id: string) => expect.poll(async () => (await state()).characters[id]);
  return { api, seats, state, sheet, gm: await openSeat(grant, 'table') };
}

it('wounds, heals, marks and gives with a tap on a character', async () => {
  const { api, gm, sheet } = await table();
  const press = async (name: string, told: string) => {
    await button(dialog(gm), name).click();
    await dialog(gm).getByRole('status').getByText(told).waitFor();
  };
  await board(gm).getByRole('group', { name: 'Bo' }).getByText('Sanity').click();
  await dialog(gm).getByLabel('Amount').fill('3');
  await press('Damage, less armor', 'Bo takes 2 Wounds');
  await dialog(gm).getByLabel('Amount').fill('');
  await press('Heal', 'Bo heals 1 Wound');
  await dialog(gm).getByLabel('A condition or an item').fill('Shaken');
  await press('Mark', 'Shaken');
  await dialog(gm).getByLabel('A condition or an item').fill('Rope');
  await press('Give', 'Rope');
  await expectAccessible(gm);
  await sheet('bo').toMatchObject({
    wounds: 1,
    conditions: [{ name: 'Shaken' }],
    inventory: [{ name: 'Rope' }],
  });
  await press('Clear Shaken', 'Shaken');
  await sheet('bo').toMatchObject({ conditions: [] });

  await dialog(gm).getByLabel('Amount').fill('lots');
  await button(dialog(gm), 'Wound').click();
  await dialog(gm).getByRole('alert').getByText('Give a whole number from 1, or dice such as 2d6.').waitFor();
  await button(dialog(gm), 'Close').click();

  await button(board(gm), 'Goblin 2').press('Enter');
  await dialog(gm).getByLabel('Every Goblin').check();
  await button(dialog(gm), 'Wound').dblclick({ delay: 100 });
  await dialog(gm)
    .getByRole('status')
    .getByText(/Goblin 1 takes 1 Wound.*Goblin 4 takes 1 Wound/)
    .waitFor();
  for (const id of ['goblin-1', 'goblin-4']) await sheet(id).toMatchObject({ wounds: 1 });

  await button(dialog(gm), 'Remove Goblin 2').click();
  await button(dialog(gm), 'Remove').click();
  await dialog(gm).waitFor({ state: 'detached' });
  await api.send({ type: 'history.undo' });
  await button(board(gm), 'Goblin 2').waitFor();
  expect(await dialog(gm).count()).toBe(0);
});

it('ticks a clock with a tap, and opens a full one', async () => {
  const { gm, state } = await table({ type: 'clock.add', name: 'Alarm', segments: 2 });
  for (const filled of [1, 2]) {
    await button(board(gm), /^Tick .*Alarm/).dblclick({ delay: 100 });
    await board(gm).getByText(`${filled}/2`).waitFor();
  }
  await button(board(gm), /Alarm.*Full/).click();
  await button(dialog(gm), 'Turn back the clock "Alarm"').click();
  await button(dialog(gm), 'Turn it back').click();
  await expect.poll(async () => (await state()).clocks!.alarm!.filled).toBe(1);
});

it('picks targets on the board, a group with one tap, and then assesses and resolves the intent that is tapped', async () => {
  const passes = ['ada', 'goblin'].map((character) => combat('pass', { character }));
  const { api, gm, sheet } = await table(
    { type: 'character.add', id: 'ogre', name: 'Ogre', side: 'wild' },
    FIGHT,
    ...passes,
    combat('add', { combatants: ['ogre'] }),
  );
  await api.send(combat('declare', { character: 'bo', intent: 'lift', text: 'Lift the bar' }) as never);
  await due(gm).getByRole('heading', { name: /Ogre/ }).waitFor();
  await button(board(gm), 'Target Every Goblin').click();
  await button(board(gm), 'Target Goblin 4').click();
  expect(await due(gm).getByLabel('Goblin 3').isChecked()).toBe(true);
  expect(await due(gm).getByLabel('Goblin 4').isChecked()).toBe(false);
  await expectAccessible(gm);
  await due(gm).locator('button.primary').click();

  await button(board(gm), 'Bo: Lift the bar').click();
  await dialog(gm).getByRole('heading', { name: 'Assess Bo: Lift the bar' }).waitFor();
  await dialog(gm).getByLabel('Complexity').fill('4');
  await button(dialog(gm), 'Assess').click();
  await board(gm).getByRole('group', { name: 'Heavy track' }).getByText('Lift the bar').waitFor();

  await due(gm)
    .getByRole('heading', { name: /^Resolve Ogre/ })
    .waitFor();
  await button(board(gm), /^Ogre: /).click();
  await button(dialog(gm), 'Resolve').click();
  await sheet('goblin-3').toMatchObject({ wounds: 1 });
  await sheet('goblin-4').toMatchObject({ wounds: 0 });
});

it('lists the effects that tables use first, and none that is only for packs', async () => {
  const { gm } = await table();
  await button(gm, 'Apply effects').click();
  await button(dialog(gm), /^Add an effect/).click();
  const listed = () =>
    dialog(gm)
      .locator('.form-picker button')
      .evaluateAll((all) => all.map((one) => one.firstChild!.textContent));
  expect((await listed()).sort()).toEqual(['Damage', 'Gain item', 'Heal', 'Lose item', 'Mark', 'Wound']);
  await dialog(gm).getByText('Other effects').click();
  await expect.poll(listed).toContain('Lose sanity');
  expect((await listed()).join()).not.toMatch(/Remember ruling|Land attack|Pay for spell/);
});

it('shows a phone its own numbers, what it is asked for, its spells, and why a move is missing', async () => {
  const { api, seats } = await table();
  const ada = await openSeat(seats.ada, 'table', PHONE);
  const glance = ada.getByRole('group', { name: 'Ada at a glance' });
  const menu = ada.getByRole('region', { name: 'What Ada can do' });
  expect(await glance.textContent()).toMatch(/Wounds.*Mana Track 0 of \d.*Sanity 5.*Study points 2/);
  expect(await menu.getByRole('button').first().textContent()).toBe('Cast Pin the gate shut');
  await menu.getByText('Why is something missing?').click();
  await menu.getByText('It needs a recipe and an alchemical cache.').scrollIntoViewIfNeeded();
  expect(await menu.textContent()).not.toMatch(/[a-z]\.[a-z]/);
  await expectAccessible(ada);

  await api.send(FIGHT as never);
  await expect
    .poll(() => due(ada).getByText('Your turn').boundingBox())
    .toSatisfy((box) => box.y > 0 && box.y < 300);
  await due(ada)
    .getByRole('group', { name: 'Or instead' })
    .getByRole('button')
    .last()
    .scrollIntoViewIfNeeded();
  expect((await glance.boundingBox())!.y).toBeGreaterThan(0);
  await ada.setViewportSize(SMALL_PHONE.viewport);
  await expectAccessible(ada);
});

it('invites a mage to cast, and asks the GM before it takes back a hand', async () => {
  const { gm, seats, sheet } = await table(
    {
      type: 'character.change',
      character: 'bo',
      mage: { skill: 2, spellBook: [{ name: 'Shock', cost: '{R}' }] },
    },
    { type: 'mana.setPlace', place: 'marsh', name: 'The marsh', deck: { R: 5 } },
    { type: 'mana.draw', character: 'bo' },
  );
  const bo = await openSeat(seats.bo, 'table', PHONE);
  await button(bo.getByRole('region', { name: 'If you like' }), /^Bo: cast Shock, for [^{]+$/).waitFor();
  await due(gm).locator('button.primary').click();
  await due(gm).getByText('The cards of Bo are still in hand').waitFor();
  await button(due(gm), 'End it all the same').click();
  await sheet('bo').toMatchObject({ mage: { hand: [] } });
});

it('aims a harmful spell as its button says, asks whom a net is for, and waits for a bomb that was declared', async () => {
  const damage = (amount: number) => [{ type: 'damage', amount }];
  const inventory = [
    { name: 'Bomb', craft: 'alchemy', effects: damage(2) },
    { name: 'Net', effects: [{ type: 'mark', name: 'Netted' }] },
  ];
  const mage = { skill: 2, spellBook: [{ name: 'Shock', cost: '{R}', effects: damage(1) }] };
  const { api, seats, sheet } = await table(
    { type: 'character.change', character: 'bo', inventory, mage },
    { type: 'mana.setPlace', place: 'marsh', name: 'The marsh', deck: { R: 5 } },
    { type: 'mana.draw', character: 'bo' },
  );
  const bo = await openSeat(seats.bo, 'table', PHONE);
  await button(bo, /cast Shock on Goblin 1/)
    .first()
    .click();
  await dialog(bo).locator('button.primary').click();
  await sheet('goblin-1').toMatchObject({ wounds: 1 });

  await button(bo, /use Net$/i).click();
  await dialog(bo).getByLabel('Goblin 1').waitFor();
  expect(await dialog(bo).getByRole('checkbox', { checked: true }).count()).toBe(0);
  await bo.keyboard.press('Escape');

  const throwing = { character: 'bo', text: 'Throw the bomb', targets: ['goblin-3'], complexity: 1 };
  for (const command of [FIGHT, combat('declare', throwing), combat('advance'), combat('advance')])
    await api.send(command as never);
  await due(bo).locator('.table-offer', { hasText: 'Bomb on Goblin 3' }).locator('button.primary').click();
  await sheet('goblin-3').toMatchObject({ wounds: 2 });
});

it('takes a first round of two players against four foes at most 21 clicks and 8 typed fields', async () => {
  const { api, gm, seats, state } = await table();
  const pages = [await openSeat(seats.ada, 'table', PHONE), await openSeat(seats.bo, 'table', PHONE), gm];
  const effort = { clicks: 0, typed: 0 };
  for (const page of pages) {
    await page.exposeFunction('noteEffort', (kind: 'clicks' | 'typed') => effort[kind]++);
    await page.evaluate(`
      addEventListener('pointerdown', () => noteEffort('clicks'), true);
      addEventListener('input', ({ target }) => /^(checkbox|radio)$/.test(target.type) || noteEffort('typed'), true);
    `);
  }
  async function submit(form: Locator) {
    const { seq } = await api.state();
    await form.locator('button.primary').click();
    await expect.poll(async () => (await api.state()).seq).toBeGreaterThan(seq);
  }

  await button(gm, 'Start a fight').click();
  for (const name of ['Ada', 'Bo', 'Every Goblin']) await dialog(gm).getByLabel(name).check();
  await submit(dialog(gm));
  // Whoever is asked first answers with the first option and the main button. Ada hits, and Bo misses.
  const faces = [5, 5, 1, 2];
  const seated = [api.as(seats.ada.seat), api.as(seats.bo.seat), api];
  while (!Object.values((await state()).flows).some((flow) => 'round' in flow && flow.round === 2)) {
    const asked = await Promise.all(
      seated.map(async (seat) => (await seat.actions({ waiting: true, detail: 'needs' })).actions[0]),
    );
    const first = asked.findIndex(Boolean);
    const [page, { title, needs = [] }] = [pages[first]!, asked[first]!];
    const form = due(page).locator('.table-offer', { has: page.getByText(title, { exact: true }) });
    if (needs.some(({ path }) => path === 'dice'))
      for (const die of ['Die 1', 'Die 2']) await form.getByLabel(die).fill(String(faces.shift()));
    for (const { kind } of needs.filter(({ optional, value }) => !optional && value === undefined))
      await (kind === 'text'
        ? form.getByRole('textbox').first().fill('It goes badly.')
        : form.getByRole('radio').first().check());
    await submit(form);
  }
  expect(faces).toEqual([]);
  expect(effort.clicks).toBeGreaterThan(10);
  expect(effort.clicks).toBeLessThanOrEqual(21);
  expect(effort.typed).toBeLessThanOrEqual(8);
});

import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { admin, campaignWith } from './support/campaigns.js';
import { expectAccessible, openSeat, PHONE } from './support/windows.js';

const hero = (name: string, sheet = {}) => ({
  type: 'character.add',
  id: name.toLowerCase(),
  name,
  damage: 2,
  ...sheet,
});
const foe = (name: string, sheet = {}) => hero(name, { side: 'opposition', ...sheet });
const combat = (verb: string, fields = {}) => ({ type: `combat.${verb}`, flow: 'fight', ...fields });
const start = (...combatants: string[]) => combat('start', { combatants });

const due = (page: Page) => page.getByRole('region', { name: 'Waiting on you' });
const hints = (page: Page) => page.getByRole('region', { name: 'If you like' });
const board = (page: Page) => page.getByRole('region', { name: 'Board' });
const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

async function table(commands: object[], ...players: string[]) {
  const { grant, gm: api, seatPlayer } = await campaignWith(commands);
  const seats = [];
  for (const id of players) seats.push(await seatPlayer(`Player of ${id}`, id));
  const pages = await Promise.all([
    openSeat(grant, 'table'),
    ...seats.map((seat) => openSeat(seat, 'table', PHONE)),
  ]);

  async function submit(form: Locator) {
    const { seq } = await api.state();
    await form.locator('button.primary').click();
    await expect.poll(async () => (await api.state()).seq).toBeGreaterThan(seq);
  }
  /** Presses the one main button, once the page asks for this. Only real dice and a move's option are given. */
  async function pressMain(page: Page, asked: string, given: { dice?: number[]; option?: string } = {}) {
    await due(page).getByText(asked, { exact: true }).waitFor();
    for (const [place, face] of (given.dice ?? []).entries())
      await due(page)
        .getByLabel(`Die ${place + 1}`)
        .fill(String(face));
    if (given.option) await due(page).getByLabel(given.option).check();
    expect(await page.locator('.play button.primary').count()).toBe(1);
    await submit(due(page));
  }
  return { api, pages, submit, pressMain, state: async () => (await api.state()).state };
}

it('plays a fight in which everyone presses only the main button', async () => {
  const { api, pages, pressMain, state } = await table(
    [
      hero('Ada'),
      hero('Bo'),
      foe('Ghoul', { count: 4, damage: 1, maxWounds: 2 }),
      start('ada', 'bo', 'ghoul'),
    ],
    'ada',
    'bo',
  );
  const [gm, ada, bo] = pages;
  await due(ada).getByLabel('Ghoul 1').waitFor();
  await expectAccessible(ada);
  await pressMain(ada, 'Ada: declare Strike in Combat');
  await pressMain(bo, 'Bo: declare Strike in Combat');
  await pressMain(gm, 'Ghoul, as a group: Attack');
  await pressMain(gm, 'Assess the whole Council');

  // 2d6 makes 10 or more in 6 throws of 36.
  await due(ada).getByText('17%').waitFor();
  expect(await button(due(ada), 'Roll').boundingBox()).toSatisfy(({ y, height }) => y + height < 780);
  await expectAccessible(ada);
  await pressMain(ada, 'Ada: roll Strike in Combat at Ghoul 1', { dice: [5, 5] });
  await due(ada).getByText('The blow lands, and you gain something by it.').waitFor();
  await pressMain(ada, "Ada's Strike in Combat: Choose what you gain", { option: 'They cannot hit back' });
  await board(gm).getByText('Ghoul ×3:').waitFor();

  // Bo's target has fallen, so his blow goes to the next.
  await pressMain(bo, 'Bo: roll Strike in Combat at Ghoul 2', { dice: [6, 4] });
  await pressMain(bo, "Bo's Strike in Combat: Choose what you gain", { option: 'They cannot hit back' });
  await pressMain(gm, 'Resolve Ghoul 3 and 1 more: Attack');
  await pressMain(gm, 'Begin the next round');
  await due(ada).getByRole('heading', { name: 'Ada: declare Strike in Combat' }).waitFor();
  expect(await due(ada).getByLabel('Ghoul 3').isChecked()).toBe(true);

  expect((await state()).characters).toMatchObject({
    ada: { wounds: 1 },
    bo: { wounds: 1 },
    'ghoul-1': { down: true },
    'ghoul-2': { down: true },
    'ghoul-3': { wounds: 0 },
  });
  expect((await api.state()).state.flows.fight).toMatchObject({ round: 2, step: 'council' });
});

it('has a Defend rolled before a hidden archer shoots, and shows the GM whom it protects', async () => {
  const { pages, submit, pressMain, state } = await table(
    [
      hero('Ada'),
      hero('Bo'),
      foe('Archer', { damage: 4, hidden: true }),
      start('ada', 'bo', 'archer'),
      combat('pass', { character: 'ada' }),
    ],
    'bo',
  );
  const [gm, bo] = pages;
  await button(bo, 'Declare Defend').click();
  await bo.getByRole('dialog').getByLabel('Ada').check();
  await submit(bo.getByRole('dialog'));
  await due(gm).getByLabel('Then move the round on').waitFor();
  await pressMain(gm, 'Archer: Attack');
  await pressMain(gm, 'Assess Bo: Defend');
  await gm.getByText('Bo to roll').waitFor();
  expect(await due(gm).count()).toBe(0);

  await pressMain(bo, 'Bo: roll Defend for Ada', { dice: [6, 5] });
  await pressMain(bo, "Bo's Defend: Choose what you stop", { option: 'Half the damage' });
  await board(gm).getByText("Bo's defence of Ada").waitFor();
  await board(gm).getByText('Against Archer: Attack').waitFor();
  await expectAccessible(gm);
  await pressMain(gm, 'Resolve Archer: Attack');
  expect((await state()).characters.ada.wounds).toBe(2);
  expect(await bo.content()).not.toMatch(/archer/i);
});

it('calls for the roll of a reaction that was only described, and suggests a Defend to whoever is hit next', async () => {
  const blow = (character: string, target: string) =>
    combat('declare', {
      character,
      text: 'Chop',
      complexity: 1,
      targets: [target],
      effects: [{ type: 'damage', amount: 4 }],
    });
  const { api, pages, submit, pressMain, state } = await table(
    [
      hero('Ada'),
      hero('Bo'),
      foe('Orc'),
      foe('Troll'),
      start('ada', 'bo', 'orc', 'troll'),
      blow('orc', 'ada'),
      blow('troll', 'bo'),
      combat('advance'),
      combat('advance'),
    ],
    'ada',
    'bo',
  );
  const [gm, ada, bo] = pages;
  await api.send(combat('react', { character: 'ada', trigger: 'The axe', text: 'Parry' }) as never);
  await pressMain(gm, 'Allow Ada: Parry');
  await pressMain(gm, 'Call for Defend on Ada: Parry');
  await pressMain(ada, 'Ada: roll Defend', { dice: [6, 5] });
  await pressMain(ada, "Ada's Defend: Choose what you stop", { option: 'Half the damage' });
  await pressMain(gm, 'Resolve Orc: Chop');

  await button(hints(bo), 'Bo: Defend, as a reaction').click();
  await submit(bo.getByRole('dialog'));
  await pressMain(bo, "Roll Bo's Defend", { dice: [6, 5] });
  await pressMain(bo, "Bo's Defend: Choose what you stop", { option: 'Half the damage' });
  await pressMain(gm, 'Resolve Troll: Chop');
  expect((await state()).characters).toMatchObject({ ada: { wounds: 2 }, bo: { wounds: 2 } });
});

it('asks the player to agree when the GM adds stakes, though the form would have moved on', async () => {
  const { pages, pressMain } = await table(
    [hero('Ada'), foe('Orc'), start('ada', 'orc'), combat('pass', { character: 'orc' })],
    'ada',
  );
  const [gm, ada] = pages;
  await pressMain(ada, 'Ada: declare Strike in Combat');
  await pressMain(gm, 'Close the Council');
  expect(await due(gm).getByLabel('Go on without asking').isChecked()).toBe(true);
  await due(gm).getByText('More', { exact: true }).click();
  await due(gm).getByLabel('Stakes').fill('The ledge may give way');
  await pressMain(gm, 'Assess Ada: Strike in Combat');
  await due(ada).getByText('The ledge may give way').waitFor();
  await pressMain(ada, 'Commit to Ada: Strike in Combat');
  await button(due(ada), 'Roll').waitFor();
});

it('asks the GM what a draught does, and holds nothing up meanwhile', async () => {
  const inventory = [{ name: 'Healing draught', craft: 'alchemy', effect: 'Closes wounds' }];
  const { pages, submit, pressMain, state } = await table(
    [hero('Ada', { inventory }), hero('Bo', { wounds: 3 }), foe('Orc'), start('ada', 'orc')],
    'ada',
  );
  const [gm, ada] = pages;
  await button(ada, 'Use Healing draught').click();
  await ada.getByRole('dialog').getByLabel('Bo').check();
  await submit(ada.getByRole('dialog'));
  const question = button(hints(gm), /^What does it do\?/);
  await question.waitFor();
  await expectAccessible(gm);
  await pressMain(gm, 'Orc: Attack');

  await question.click();
  await gm.getByRole('dialog').getByLabel('Amount').fill('2');
  await submit(gm.getByRole('dialog'));
  await question.waitFor({ state: 'detached' });
  expect((await state()).characters.bo.wounds).toBe(1);
});

it('offers the GM of an older campaign the new packs, once the fight is over', async () => {
  const grant = await admin.importCampaign(readFileSync('test/stored/every-event-1.jsonl', 'utf8'));
  const api = admin.campaign(grant);
  const gm = await openSeat(grant, 'table');
  await button(gm, 'End the fight').click();
  expect(await hints(gm).count()).toBe(0);
  await button(gm.getByRole('dialog'), 'End').click();
  await button(hints(gm), 'Upgrade Basic moves to version 2').click();
  await button(gm.getByRole('dialog'), 'Install').click();
  await expect
    .poll(async () => (await api.state()).state.packs)
    .toContainEqual(expect.objectContaining({ id: 'basic-moves', version: 2 }));
});

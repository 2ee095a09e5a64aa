import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import { expectAccessible, openSeat, openWindow, PHONE } from './support/windows.js';

const ada = {
  type: 'character.add',
  id: 'ada',
  name: 'Ada',
  glyphs: ['faden', 'stoss'],
  attributes: { mental: 1, calculation: 2, finesse: 2, willpower: 1, memory: 1 },
};
const guard = { type: 'character.add', id: 'guard', name: 'The guard', side: 'opposition' };
const fight = { type: 'combat.start', flow: 'fight', combatants: ['ada', 'guard'] };

const due = (page: Page) => page.getByRole('region', { name: 'Waiting on you' });
const dialog = (page: Page) => page.getByRole('dialog').last();
const press = (within: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true }).click();

async function table(commands: object[]) {
  const { grant, gm: api, seatPlayer } = await campaignWith(commands);
  const seat = await seatPlayer('Robin', 'ada');
  const [gm, player] = await Promise.all([openSeat(grant, 'table'), openSeat(seat, 'table', PHONE)]);
  return { api, gm, player, seat, state: async () => (await api.state()).state };
}

it('resolves a spell between a GM and a player on a phone', async () => {
  const { gm, player, state } = await table([ada]);
  await press(player, 'Shape the Matrix');
  const spell = dialog(player);
  await press(spell, 'Declare');
  await spell.getByText('This is needed.').first().waitFor();
  expect(await spell.getByLabel('Intent').inputValue()).toBe('');
  await spell.getByLabel('Intent').fill('Pin the gate shut');
  for (const pick of ['Finesse', 'Projection', 'Faden', 'Stoss']) await spell.getByLabel(pick).check();
  const scale = { Effect: 'minor', Range: 'near', Area: 'single', Duration: 'brief' };
  for (const [label, text] of Object.entries(scale)) await spell.getByLabel(label).fill(text);
  await expectAccessible(player);
  await press(spell, 'Declare');

  await player.getByText('The GM to check the declaration').waitFor();
  await due(gm).getByText('Pin the gate shut').waitFor();
  await due(gm).getByLabel('Highly ambitious').check();
  await expectAccessible(gm);
  await press(due(gm), 'Rule');

  // 2d6 + 2 makes 10 or more in 15 throws of 36.
  await due(player).getByText('+2 Finesse').waitFor();
  expect(await due(player).getByRole('listitem').first().textContent()).toMatch(/^10\+.*42%$/);
  await due(player).getByLabel('Die 1').fill('3');
  await due(player).getByLabel('Die 2').fill('4');
  await expectAccessible(player);
  await press(due(player), 'Roll');

  for (const option of ['Channel Strain', 'Resonant Echo']) await due(gm).getByLabel(option).check();
  await press(due(gm), 'Offer');
  await due(player).getByLabel('Channel Strain').check();
  expect(await due(player).getByRole('radio').count()).toBe(2);
  await press(due(player), 'Choose');
  await due(player).waitFor({ state: 'detached' });
  expect((await state()).characters.ada).toMatchObject({ wounds: 2, manaTrack: { ticks: 2 } });
  expect((await state()).flows).toEqual({});
});

it('plays a combat round, with the Council assessed on one screen', async () => {
  const { gm, player, state } = await table([ada, guard]);
  await press(gm, 'Start a fight');
  for (const name of ['Ada', 'The guard']) await dialog(gm).getByLabel(name, { exact: true }).check();
  await press(dialog(gm), 'Start');

  await press(player, 'Declare an intent');
  await dialog(player).getByLabel('Intent').fill('Bar the gate');
  await press(dialog(player), 'Close');
  await press(due(gm), 'Declare an intent');
  await dialog(gm).getByLabel('Intent').fill('Ring the bell');
  await press(dialog(gm), 'Declare');
  await press(player, 'Latest');
  await player.getByRole('list', { name: 'Latest play' }).getByText('Ring the bell').waitFor();
  const turn = player.getByRole('navigation', { name: 'Panes' }).getByText('Your turn');
  expect((await turn.boundingBox())!.height).toBeLessThan(30);
  await press(player, /^Play/);
  await press(player, 'Declare an intent');
  expect(await dialog(player).getByLabel('Intent', { exact: true }).inputValue()).toBe('Bar the gate');
  await press(dialog(player), 'Declare');
  await due(player).waitFor({ state: 'detached' });
  await due(gm).getByRole('button', { name: 'Close the Council' }).dblclick();

  const row = (name: string) => due(gm).getByRole('group', { name });
  await row('Ada: Bar the gate').getByLabel('Complexity').fill('1');
  await row('Ring the bell').getByLabel('Complexity').fill('5');
  expect(await due(gm).getByRole('status').allTextContents()).toEqual(['Heavy track', 'Fast track']);
  await expectAccessible(gm);
  await press(due(gm), 'Assess');
  await due(player).getByText('Fast', { exact: true }).waitFor();
  expect(await player.locator('button.primary').allTextContents()).toEqual(['Commit to Ada: Bar the gate']);
  await player.getByRole('button', { name: 'Revise Ada: Bar the gate' }).waitFor();
  await gm.getByText('Ada to commit, revise or withdraw').waitFor();
  await press(due(player), 'Commit to Ada: Bar the gate');
  await due(player).waitFor({ state: 'detached' });

  await due(gm).getByRole('heading', { name: 'Resolve Ada: Bar the gate' }).waitFor();
  await press(due(gm), 'Resolve');
  await due(gm).getByRole('heading', { name: 'Resolve The guard: Ring the bell' }).waitFor();
  await due(gm).getByLabel('Failed').check();
  await press(due(gm), 'Resolve');
  await press(due(gm), 'Begin the next round');
  await press(player, 'Declare an intent');
  expect(await dialog(player).getByLabel('Intent', { exact: true }).inputValue()).toBe('');
  expect(Object.values((await state()).flows)).toMatchObject([{ round: 2, step: 'council' }]);
});

it("keeps secrets out of the player's page and off their network", async () => {
  const { grant, seatPlayer } = await campaignWith([ada, guard, fight]);
  const gm = await openSeat(grant, 'table');
  const player = await openWindow('/', PHONE);
  // A stream never ends, so the page's own fetch is where all that it receives can be read.
  await player.addInitScript(`{
    const fetched = window.fetch;
    window.heard = '';
    window.fetch = async (...request) => {
      const reply = await fetched(...request);
      const sink = new WritableStream({ write: (text) => void (window.heard += text) });
      reply.clone().body?.pipeThrough(new TextDecoderStream()).pipeTo(sink).catch(() => {});
      return reply;
    };
  }`);
  const { token } = await seatPlayer('Robin', 'ada');
  await player.goto(`/campaigns/${grant.id}/table#token=${token}`);
  await due(player).waitFor();

  const note = async (text: string, secret: boolean) => {
    await gm.getByLabel('Secret from the players').setChecked(secret);
    await gm.getByLabel('Note', { exact: true }).fill(text);
    await press(gm, 'Add note');
    await gm.getByRole('list', { name: 'Latest play' }).getByText(text).waitFor();
  };
  await note('The porter is a Zanzibar spy', true);
  await press(gm, 'Add a character');
  await dialog(gm).getByLabel('Name', { exact: true }).fill('Quillon');
  await dialog(gm).getByLabel('Hidden from the players').check();
  await press(dialog(gm), 'Add');
  // Until it closes the page behind it is inert, and `fill` would not wait for that.
  await dialog(gm).waitFor({ state: 'detached' });
  await due(gm).getByLabel('Intent').fill('Loose the wyvern');
  await due(gm).getByLabel('Secret').check();
  await press(due(gm), 'Declare');
  await gm.getByRole('list', { name: 'Latest play' }).getByText('intends: Loose the wyvern').waitFor();
  await note('Rain sets in', false);

  await player.getByText('Other moves').click();
  await press(player, 'Force Your Way, outside the round');
  await dialog(player).getByText('The way is forced, at a price.').waitFor();
  await press(dialog(player), 'Close');
  await press(player, 'Latest');
  await player.getByRole('list', { name: 'Latest play' }).getByText('Rain sets in').waitFor();
  const heard = await player.evaluate<string>('window.heard');
  expect(heard).toMatch(/^event: view$/m);
  expect(heard).toContain('Rain sets in');
  for (const secret of [/zanzibar/i, /quillon/i, /wyvern/i]) {
    expect(await gm.content()).toMatch(secret);
    expect(await player.content()).not.toMatch(secret);
    expect(heard).not.toMatch(secret);
  }
});

it("leads a new GM to a character and a seat, whose link opens the player's table", async () => {
  const { grant, gm: api } = await campaignWith([]);
  const gm = await openSeat(grant, 'table');
  await press(gm, 'New character');
  await dialog(gm).getByLabel('Name', { exact: true }).fill('Élan Voss');
  await dialog(gm).getByLabel('Side').fill('Party');
  await dialog(gm).getByLabel('Physical').fill('-1');
  await dialog(gm).getByLabel('Add to Glyphs').fill('faden, stoss');
  await dialog(gm).getByText('More', { exact: true }).click();
  await dialog(gm).getByLabel('Wounds', { exact: true }).fill('3');
  await dialog(gm).getByLabel('Wound limit').fill('2');
  await dialog(gm).getByText('Essence warrior').click();
  await dialog(gm).getByLabel('Spellcaster').fill('3');
  await press(dialog(gm), 'Add');
  await dialog(gm).locator('.form-complaint').getByText('3 is more than').waitFor();
  await expectAccessible(gm);
  await dialog(gm).getByLabel('Wound limit').fill('4');
  await dialog(gm).getByRole('button', { name: 'Add', exact: true }).dblclick();

  await press(gm, 'Hand out links');
  await dialog(gm).getByText('not from a phone').waitFor();
  await dialog(gm).getByLabel('Name').fill('Robin');
  await dialog(gm).getByLabel('Élan Voss').check();
  await press(gm, 'Add the seat');
  const link = gm.getByRole('textbox', { name: 'Link for Robin' });
  const player = await openWindow(await link.inputValue(), PHONE);
  await player.getByRole('region', { name: 'What Élan Voss can do' }).waitFor();
  await expectAccessible(gm);
  expect(Object.values((await api.state()).state.characters)).toMatchObject([
    {
      side: 'party',
      attributes: { physical: -1 },
      glyphs: ['faden', 'stoss'],
      wounds: 3,
      essence: { spellcaster: 3 },
    },
  ]);

  await press(gm, 'New link for Robin');
  await press(gm, 'Replace the link');
  await player.getByText('This link no longer opens a seat').waitFor();
  await press(gm, 'Remove Robin');
  await press(gm, 'Remove the seat');
  await link.waitFor({ state: 'detached' });
  expect((await api.seats()).seats).toHaveLength(1);
});

it('says when it is offline, keeps what was typed, and catches up', async () => {
  const { gm: api, seatPlayer } = await campaignWith([ada, guard, fight]);
  const player = await openSeat(await seatPlayer('Robin', 'ada'), 'table', PHONE);
  await press(player, 'Declare an intent');
  await dialog(player).getByLabel('Intent').fill('Bar the gate');
  await player.context().setOffline(true);
  await api.send({ type: 'combat.declare', flow: 'fight', character: 'guard', text: 'Ring the bell' });
  await player.getByText('You are offline').waitFor();
  expect(await dialog(player).getByRole('button', { name: 'Declare', exact: true }).isDisabled()).toBe(true);
  await api.send({ type: 'combat.advance', flow: 'fight' });

  await player.context().setOffline(false);
  await player.getByText('The GM to assess').waitFor();
  // The Council has closed, so the form that is still open needs the new revision.
  await press(dialog(player), 'Declare');
  await player.getByRole('region', { name: 'Just now' }).getByText('Bar the gate').waitFor();
});

it('lets a GM roll for an absent player, and shows a spectator who is waited on', async () => {
  const {
    grant,
    gm: api,
    seatPlayer,
  } = await campaignWith([ada, { type: 'move.declare', character: 'ada', move: 'force-your-way' }]);
  await seatPlayer('Robin', 'ada');
  const { token } = await api.addSeat({ name: 'Guest', role: 'spectator' });
  const [gm, guest] = await Promise.all([
    openSeat(grant, 'table'),
    openSeat({ id: grant.id, token }, 'table'),
  ]);
  await guest.getByText('Ada to roll').waitFor();
  await expectAccessible(guest);

  await press(gm, 'Act for them: Ada');
  await press(gm, "Roll Ada's Force Your Way");
  for (const die of ['Die 1', 'Die 2']) await dialog(gm).getByLabel(die).fill('6');
  await press(dialog(gm), 'Roll');
  await guest.getByText('The way is forced cleanly').first().waitFor();
});

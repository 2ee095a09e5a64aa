import type { Locator, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { type Action, Draft } from '../../src/client/index.js';
import { readScenario } from '../../src/tools/scenario/read-scenario.js';
import { admin } from './support/campaigns.js';
import { openSeat } from './support/windows.js';

/** The first three have no form among the tools, and this test's own notes leave nothing to redo. */
const opened = new Set(['note.add', 'history.erase', 'history.rewind', 'history.redo']);
const kindOf = ({ type, move, several }: Action) => [type, move, several].filter(Boolean).join(' ');

/** Runs in the page. It opens every fold, adds an item to each list and picks each option, and says what is amiss. */
const INSPECT = `async (form, everyEffect) => {
  const settle = () => new Promise((done) => setTimeout(done));
  const pressed = new Set();
  const next = () => [...form.querySelectorAll(
    'details:not([open]) > summary, .form-add:not([aria-expanded]), .form-option > label > input'
  )].find((control) => !pressed.has(control));
  for (let control; (control = next()); await settle()) {
    pressed.add(control);
    control.click();
  }
  const adding = everyEffect && form.querySelector('.form-add[aria-expanded]');
  for (let kind = 0, kinds = 1; adding && kind < kinds; kind++) {
    adding.click();
    await settle();
    const offered = form.querySelectorAll('.form-picker button');
    kinds = offered.length;
    offered[kind].click();
    await settle();
  }
  const unlabelled = [...form.querySelectorAll('input, select, textarea')]
    .filter((input) => !input.ariaLabel && ![...input.labels].some((label) => label.textContent.trim()));
  const names = [...form.querySelectorAll('label, legend, option, summary, button')].map((one) => one.textContent.trim());
  return [
    ...unlabelled.map((input) => 'No label: ' + input.outerHTML),
    ...names.filter((name) => /^(id|flow|revision)$/i.test(name) || /^[a-z]+[-_.A-Z]\\S*$/.test(name)),
    ...(form.innerText.match(/.*(\\x60|\\[object|\\{"|\\$[a-z]|undefined|\\bnull\\b|\\bid\\b|unsupported).*/gi) ?? []),
  ];
}`;

async function expectSound(form: Locator, { type, title }: Action) {
  await form.locator('.table-send').waitFor({ state: 'attached' });
  await form.evaluate((element) => element.setAttribute('data-inspected', ''));
  const faults = await form
    .page()
    .evaluate(`(${INSPECT})(document.querySelector('[data-inspected]'), ${type === 'gm.apply'})`);
  await form.evaluate((element) => element.removeAttribute('data-inspected'));
  expect(faults, title).toEqual([]);
}

/** Finds an action as a GM would: among what waits, on a button, by tapping its character, or behind a button for several. */
async function inspect(page: Page, action: Action, name: string | undefined) {
  const { title, character } = action;
  const inline = page
    .locator('.table-due > .table-offer')
    .filter({ has: page.getByText(title, { exact: true }) });
  if (await inline.count()) return expectSound(inline.first(), action);

  if (character && name) {
    await page.locator('h3 > .board-handle').getByText(name, { exact: true }).first().dispatchEvent('click');
    await page.locator('dialog .table-menu').waitFor();
  }
  const within = page.locator(character && name ? 'dialog' : '.play');
  for (const fold of await within
    .locator('details:not([open]) > summary', { hasText: /More tools|More rulings|Other moves/ })
    .elementHandles())
    await fold.click();
  await within.locator('details[open]:not(:has(summary + *))').waitFor({ state: 'detached' });
  const label = new RegExp(
    `^(${[title, title.replace(`${name}: `, '')].map((text) => text.replace(/\W/g, '\\$&')).join('|')})$`,
    'i',
  );
  const button =
    action.type === 'history.undo'
      ? page.locator('.undo-bar > button').first()
      : within.locator('.table-buttons > button', { hasText: label }).first();
  for (const several of (await button.count()) ? [] : await within.locator('[aria-haspopup]').all()) {
    await several.dispatchEvent('click');
    if (await button.count()) break;
    await page.locator('dialog .dialog-head button').last().dispatchEvent('click');
  }
  await button.dispatchEvent('click');
  await expectSound(page.locator('dialog'), action);
  while (await page.locator('dialog').count())
    await page.locator('dialog .dialog-head button').dispatchEvent('click');
}

it.each([
  'the-drowned-bell',
  'three-rounds-at-the-gate',
  'a-ward-for-the-term',

  'jarrold',
  'a-night-on-tallow-lane',
])('has a form in plain words, with every control labelled, for each kind of action in %s', async (file) => {
  const { campaign, steps } = await readScenario(`examples/${file}.yaml`);
  const grant = await admin.createCampaign({ name: file, ...campaign });
  const gm = admin.campaign(grant);
  const page = await openSeat(grant, 'table');
  const before = opened.size;

  for (const step of steps.filter(({ refused }) => !refused)) {
    // Seated only for their own command, a player leaves all their actions on the GM's list.
    const seat = step.as && (await gm.addSeat({ name: 'A player', role: 'player', characters: [step.as] }));
    await (seat ? gm.as(seat.id) : gm).send(new Draft(step.do));
    if (seat) await gm.removeSeat(seat.id);

    const { actions } = await gm.actions();
    if (actions.every((action) => opened.has(kindOf(action)))) continue;
    const { state, seq } = await gm.state();
    await gm.send({ type: 'note.add', text: `Inspecting at ${seq}` });
    await page.locator('.table-feed').getByText(`Inspecting at ${seq}`).waitFor();
    await expect.poll(() => page.locator('.play .loading').count(), { timeout: 20_000 }).toBe(0);
    for (const action of actions) {
      if (opened.has(kindOf(action))) continue;
      opened.add(kindOf(action));
      await inspect(page, action, state.characters[action.character ?? '']?.name);
    }
  }
  expect(opened.size).toBeGreaterThan(before);
});

import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { campaignWith } from './campaigns.js';

export const ROLL = 'Ada rolls Force Your Way: 3 + 4';
export const SECRET = 'The porter is a spy.';

export const wound = (reason: string) =>
  ({ type: 'gm.apply', effects: [{ type: 'wound', to: 'ada', amount: 1 }], reason }) as const;

/** Two sessions, in each of which Ada takes a Wound. `ends` has the last seq of some of the commands. */
export async function twoSessions() {
  const table = await campaignWith([
    { type: 'character.add', id: 'ada', name: 'Ada' },
    { type: 'character.add', id: 'porter', name: 'Grimsby', hidden: true },
    { type: 'note.add', text: 'Rain on the <b>gate</b>.' },
  ]);
  const player = await table.seatPlayer('Ines', 'ada');
  const send = async (command: object) => (await table.gm.send(command as never)).seq;
  const ends = {
    declared: await send({ type: 'move.declare', flow: 'm', character: 'ada', move: 'force-your-way' }),
    rolled: await send({ type: 'move.roll', flow: 'm', dice: [3, 4] }),
    chosen: await send({ type: 'move.choose', flow: 'm', options: ['wound'] }),
    scene: await send({ type: 'scene.end', title: 'The gatehouse' }),
    session: await send({ type: 'session.end', title: 'Arrival' }),
    secret: await send({ type: 'note.add', text: SECRET, secret: true }),
    splinter: await send(wound('A splinter')),
  };
  return { ...table, player, ends };
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const story = (page: Page) => page.getByRole('region', { name: 'Story' });
export const sheets = (page: Page) => page.getByRole('region', { name: 'Sheets' });
export const stepTexts = (page: Page) => page.locator('.replay-text').allTextContents();

/** Waits until the story and the sheets both stand at the step with this text. */
export async function expectAt(page: Page, text: string) {
  const chosen = page.locator('.replay:has([aria-busy=false]) [aria-current=step]');
  await expect.poll(async () => (await chosen.allTextContents()).join()).toContain(text);
}

/** How far the chosen step is from being wholly in sight, in pixels. */
export async function outOfSight(page: Page) {
  const pane = (await page.getByRole('group', { name: 'Steps' }).boundingBox())!;
  const step = (await page.locator('[aria-current=step]').boundingBox())!;
  return Math.round(Math.max(0, pane.y - step.y, step.y + step.height - pane.y - pane.height));
}

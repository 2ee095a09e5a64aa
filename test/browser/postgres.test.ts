import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { serve } from './support/server.js';
import { openWindow, PHONE } from './support/windows.js';

const DATABASE_URL = process.env.TEST_DATABASE_URL ?? '';
const ADMIN_KEY = 'the-admin-key-of-the-browser-test-on-postgres';

const button = (within: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

async function instance() {
  const { info, stop } = await serve({ DATABASE_URL, TABLELOG_ADMIN_KEY: ADMIN_KEY });
  onTestFinished(stop);
  expect(info.storage).toMatch(/^(the )?Postgres (at|server)/);
  return info.url;
}

it.runIf(DATABASE_URL)('plays the first minutes on a Postgres server, from two instances', async () => {
  const [first, second] = [await instance(), await instance()];
  const gm = await openWindow(`/#admin=${ADMIN_KEY}`, { baseURL: first });
  const dialog = gm.getByRole('dialog');
  await button(gm, 'New campaign').click();
  await dialog.getByLabel('Name').fill('The far bank');
  await button(dialog, 'Create').click();
  await button(gm, 'New character').click();
  await dialog.getByLabel('Name', { exact: true }).fill('Ada');
  await button(dialog, 'Add').click();
  await button(gm, 'Hand out links').click();
  await dialog.getByLabel('Name').fill('Robin');
  await dialog.getByLabel('Ada').check();
  await button(dialog, 'Add the seat').click();
  const link = await gm.getByRole('textbox', { name: 'Link for Robin' }).inputValue();
  await button(dialog, 'Close').click();

  const player = await openWindow(link.replace(first, second), { ...PHONE, baseURL: second });
  await button(player, 'Latest').click();
  await player.getByLabel('Note', { exact: true }).fill('Rain falls');
  await button(player, 'Add note').click();
  await gm.getByRole('list', { name: 'Latest play' }).getByText('Rain falls').waitFor();

  await button(gm, /^Undo .*note/).click();
  await button(dialog, 'Undo').click();
  await player.getByRole('list', { name: 'Latest play' }).getByText('Taken back', { exact: true }).waitFor();
});

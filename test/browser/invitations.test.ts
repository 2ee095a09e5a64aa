import jsQR from 'jsqr';
import type { Locator, Page } from 'playwright-core';
import { expect, inject, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import {
  expectAccessible,
  NETWORK_NAME,
  openSeat,
  openWindow,
  PHONE,
  SMALL_PHONE,
} from './support/windows.js';

const button = (within: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

const onNetwork = `http://${NETWORK_NAME}:${new URL(inject('server').url).port}`;

async function inviteRobin(options = {}) {
  const { grant } = await campaignWith([{ type: 'character.add', name: 'Ada' }]);
  const gm = await openSeat(grant, 'table', options);
  await button(gm, 'Hand out links').click();
  await gm.getByRole('dialog').getByLabel('Name').fill('Robin');
  await gm.getByRole('dialog').getByLabel('Ada').check();
  await button(gm, 'Add the seat').click();
  return { gm, link: await gm.getByRole('textbox', { name: 'Link for Robin' }).inputValue() };
}

/** Reads the code from the screen's pixels, as a camera would. */
async function scan(code: Locator) {
  const png = await code.screenshot();
  const { pixels, width, height } = await code.page().evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext('2d')!;
      canvas.drawImage(image, 0, 0);
      return { pixels: canvas.getImageData(0, 0, width, height).data.join(), width, height };
    },
    [...png],
  );
  return jsQR(Uint8ClampedArray.from(pixels.split(','), Number), width, height, {
    inversionAttempts: 'dontInvert',
  })?.data;
}

it('seats a phone by a QR code, at the network address that the GM gives', async () => {
  const { gm, link } = await inviteRobin({ colorScheme: 'dark' });
  const code = gm.getByRole('img', { name: 'QR code for Robin' });
  const warning = gm.getByText('It works only on this computer');
  await warning.waitFor();
  await gm.getByText('HOST=0.0.0.0').waitFor();
  expect(await scan(code)).toBe(link);

  await gm.getByLabel('address on your network').fill('192.168.1');
  await gm.getByText('A phone could not open that.').waitFor();
  await expectAccessible(gm);
  await gm.getByLabel('address on your network').fill(NETWORK_NAME);
  await warning.waitFor({ state: 'detached' });
  const scanned = await scan(code);
  expect(scanned).toBe(link.replace(new URL(link).origin, onNetwork));

  const player = await openWindow(scanned!, { ...PHONE, baseURL: onNetwork });
  await player.getByRole('region', { name: 'What Ada can do' }).waitFor();
});

it('copies a link over plain HTTP, where there is no clipboard API', async () => {
  const { gm, link } = await inviteRobin({ ...SMALL_PHONE, baseURL: onNetwork });
  expect(await gm.evaluate('[isSecureContext, typeof navigator.clipboard]')).toEqual([false, 'undefined']);
  expect(new URL(link).origin).toBe(onNetwork);
  expect(await gm.getByText('Playing on phones').count()).toBe(0);
  await expectAccessible(gm);

  await button(gm, 'Copy').click();
  await button(gm, 'Copied').waitFor();
  await button(gm, 'Add a seat').click();
  const field = gm.getByRole('dialog').getByLabel('Name');
  await field.press('ControlOrMeta+V');
  expect(await field.inputValue()).toBe(link);
});

import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import { openSeat, PHONE } from './support/windows.js';

const LONG = 'W'.repeat(75);

/** Those of these elements that reach past the window's edge, or whose content reaches past their own. */
const spilling = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .filter(
          (one) =>
            one.scrollWidth > one.clientWidth + 1 ||
            one.getBoundingClientRect().right > one.ownerDocument.documentElement.clientWidth,
        )
        .map((one) => one.textContent),
    );

it('keeps the longest names within the window', async () => {
  const { grant, seatPlayer } = await campaignWith(
    [
      { type: 'character.add', id: 'ada', name: LONG },
      { type: 'essence.start', flow: 'battle', warriors: ['ada'] },
      { type: 'essence.advance', flow: 'battle' },
    ],
    LONG,
  );
  const seat = await seatPlayer(LONG, 'ada');
  const [gm, player] = await Promise.all([openSeat(grant, 'table'), openSeat(seat, 'table', PHONE)]);
  await gm.locator('.table-awaited').waitFor();
  expect(await spilling(gm, '.frame-views, .frame-seat, .play')).toEqual([]);
  await player.locator('.one-click').first().waitFor();
  expect(await spilling(player, '.play, .play button')).toEqual([]);

  await player.goto('/');
  await player.locator('.home-list').waitFor();
  expect(await spilling(player, 'main, .home-list button')).toEqual([]);
});

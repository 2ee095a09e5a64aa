import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import { openSeat, PHONE } from './support/windows.js';

const QUIET = 'The academy gate · Tablelog';

it("says in a player's tab when it is their turn, while the tab is hidden too", async () => {
  const { gm, seatPlayer } = await campaignWith(
    ['Ada', 'Bo'].map((name) => ({ type: 'character.add', name })),
  );
  const [robin, sam] = [await seatPlayer('Robin', 'ada'), await seatPlayer('Sam', 'bo')];
  const [player, other] = await Promise.all([openSeat(robin, 'table', PHONE), openSeat(sam, 'table')]);
  const declare = (flow: string) =>
    gm.send({ type: 'move.declare', flow, character: 'ada', move: 'force-your-way' });
  await expect.poll(() => player.title()).toBe(QUIET);

  await declare('door');
  await expect.poll(() => player.title()).toBe(`Your turn · ${QUIET}`);
  await other.getByRole('region', { name: 'Waiting on others' }).waitFor();
  expect(await other.title()).toBe(QUIET);
  await gm.send({ type: 'move.cancel', flow: 'door' });
  await expect.poll(() => player.title()).toBe(QUIET);

  // A driven browser never hides a page by itself.
  const asked = player.waitForResponse(/\/actions(\?|$)/);
  await player.evaluate(`Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'))`);
  await asked;
  await declare('gate');
  await expect.poll(() => player.title()).toBe(`Your turn · ${QUIET}`);
});

import { expect, it, vi } from 'vitest';
import { Tablelog } from '../../src/client/index.js';
import { latestAt } from '../../web/views/table/latest.js';
import { declareSpell, newCampaign, note } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService();

it("the console's latest play, read on from the last, is what it would read afresh", async () => {
  const gm = await newCampaign(service);
  const ada = await gm.player('ada');
  await gm.do({ type: 'character.add', id: 'lurker', name: 'Lurker', hidden: true });
  const to = await gm.seq();
  const campaign = new Tablelog({ url: service.url }).campaign({ id: ada.campaign, token: ada.token! });
  const replay = vi.spyOn(campaign, 'replay');

  let last = await latestAt(campaign, { seq: to, seat: await campaign.seat() }, undefined);
  async function howItReads() {
    const now = { seq: await gm.seq(), seat: await campaign.seat() };
    last = await latestAt(campaign, now, last);
    const [{ after }] = replay.mock.lastCall!;
    expect(last).toEqual(await latestAt(campaign, now, undefined));
    return after === undefined ? 'afresh' : 'on';
  }

  await ada.do(declareSpell('ada', 'cast'));
  await gm.do(note('For GMs', true));
  expect(await howItReads()).toBe('on');
  await gm.do({ type: 'history.rewind', to });
  expect(await howItReads()).toBe('afresh');
  await gm.request('PATCH', `/seats/${ada.id}`, { characters: ['ada', 'lurker'] });
  expect(await howItReads()).toBe('afresh');
  for (let notes = 0; notes < 26; notes++) await gm.do(note(`Note ${notes}`));
  expect(await howItReads()).toBe('afresh');
  await gm.do(note('One more'));
  expect(await howItReads()).toBe('on');
  // Too many bytes for one page.
  for (let notes = 0; notes < 12; notes++) await gm.do(note('\u0001'.repeat(20_000)));
  expect(await howItReads()).toBe('afresh');
});

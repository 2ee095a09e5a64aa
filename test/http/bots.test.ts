import { describe, expect, it } from 'vitest';
import { ADMIN_KEY, Api, declareSpell, expectProblem, newCampaign, note, SeatApi } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService();
const other = await startService();
const admin = new Api(service.url, ADMIN_KEY);

const holding = ({ campaign }: SeatApi, { body }: { body: { id: string; token: string } }) =>
  new SeatApi(service.url, campaign, body.token, body.id);

describe('a dry run', () => {
  const roll = { type: 'move.roll', flow: 'cast' };

  async function readyToRoll() {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    await ada.do(declareSpell('ada', 'cast'));
    await gm.do({ type: 'move.check', flow: 'cast', stable: true });
    return { gm, ada };
  }

  it("gives a roll's modifiers, cost and odds, and appends nothing", async () => {
    const { gm, ada } = await readyToRoll();
    const seq = await gm.seq();
    // With +2, 15 of 36 throws make 8 or more, and 6 make 4 or less.
    expect((await ada.post('/dry-run', roll)).body).toEqual({
      accepted: true,
      rolls: [{ dice: [6, 6], modifiers: [{ value: 2, reason: 'Finesse' }] }],
      cost: [
        {
          type: 'ticks.marked',
          data: expect.objectContaining({ amount: 2 }),
          text: expect.stringContaining('2 ticks'),
        },
      ],
      odds: { strong: '5/12', mixed: '5/12', miss: '1/6' },
    });
    expect(await gm.seq()).toBe(seq);
  });

  it('counts advantage, and says the same in every campaign, whatever its dice will be', async () => {
    const replies = [];
    for (const { gm, ada } of [await readyToRoll(), await readyToRoll()]) {
      await gm.do({
        type: 'move.amend',
        flow: 'cast',
        advantage: true,
        modifiers: [{ value: -2, reason: 'Smoke' }],
      });
      replies.push((await ada.post('/dry-run', roll)).body);
    }
    // The best two of 3d6 make 10, 11 and 12 in 34, 27 and 16 of 216 ways.
    expect(replies[0]).toMatchObject({ rolls: [{ dice: [6, 6, 6] }], odds: { strong: '77/216' } });
    expect(replies[1]).toEqual(replies[0]);
  });

  it('gives the odds of each Attunement', async () => {
    const gm = await newCampaign(service);
    await gm.do({ type: 'character.add', id: 'seer', name: 'Seer', essence: { spellcaster: 3 } });
    await gm.do({ type: 'essence.start', flow: 'b', warriors: ['seer'] });
    const { body } = await gm.post('/dry-run', { type: 'essence.attune', flow: 'b', character: 'seer' });
    expect(body.odds).toMatchObject({ 0: '1/64', 3: '5/16', 6: '1/64' });
  });

  it('gives the refusal that the command would get, and no seed', async () => {
    const { gm, ada } = await readyToRoll();
    expect((await ada.post('/dry-run', { type: 'scene.end' })).body).toMatchObject({
      accepted: false,
      code: 'forbidden',
    });
    expect((await gm.post('/dry-run', { type: 'session.end' })).body).toEqual({
      accepted: true,
      rolls: [],
      cost: [],
    });
    expect((await gm.post('/dry-run', { type: 'history.rewind', to: 2 })).body).toMatchObject({
      accepted: false,
      code: 'invalid',
    });
  });
});

it("keeps a command's meta in the log, for its sender and the GMs", async () => {
  const gm = await newCampaign(service);
  const ada = await gm.player('ada');
  const meta = { user: 'ada#1', message: 7 };
  const { events } = await gm.do({ ...note('Hello'), meta }, { 'tablelog-seat': ada.id! });
  expect(events).toMatchObject([
    { type: 'command.accepted', seat: ada.id, data: { meta } },
    { data: { text: 'Hello' } },
  ]);
  expectProblem(
    await gm.send({ ...note('Hello'), meta: { user: 'x'.repeat(201) } }),
    400,
    'invalid',
    /^meta.user/,
  );
  expectProblem(await gm.send({ ...note('Hello'), meta: { user: {} } }), 400, 'invalid', /^meta.user/);
});

describe('a GM', () => {
  it('lists the seats, and changes whom one plays', async () => {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    await gm.do({ type: 'character.add', id: 'bo', name: 'Bo' });
    const change = (by: SeatApi, body: object) => by.request('PATCH', `/seats/${ada.id}`, body);

    expectProblem(await change(ada, { characters: ['bo'] }), 403, 'forbidden');
    expectProblem(await change(gm, { characters: ['cy'] }), 404, 'not-found');
    expect((await change(gm, { characters: ['bo'] })).body).toEqual({
      id: ada.id,
      name: 'player',
      role: 'player',
      characters: ['bo'],
    });
    expect((await gm.read('/seats')).seats).toMatchObject([
      { role: 'gm' },
      { characters: ['bo'], hasToken: true },
    ]);
    expectProblem(await ada.get('/seats'), 403, 'forbidden');
    expectProblem(await ada.via(other).send(declareSpell('ada', 'cast')), 403, 'forbidden');
  });

  it('replaces a token, which ends the old one on every instance', async () => {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    await ada.via(other).do(note('Before'));
    expectProblem(await ada.post(`/seats/${ada.id}/token`, {}), 403, 'forbidden');
    const renewed = holding(gm, await gm.request('POST', `/seats/${ada.id}/token`));
    expectProblem(await ada.via(other).send(note('After')), 401, 'unauthenticated');
    expect((await renewed.do(note('After'))).events[0].seat).toBe(ada.id);
  });

  it('gets a lost token replaced with the admin key, and the log says so', async () => {
    const gm = await newCampaign(service);
    const path = `/v1/campaigns/${gm.campaign}/gm-token`;
    expectProblem(await gm.post('/gm-token', {}), 401, 'unauthenticated');
    const found = holding(gm, await admin.request('POST', path));
    expectProblem(await gm.get('/state'), 401, 'unauthenticated');
    expect((await found.events()).at(-1)).toMatchObject({
      type: 'seat.tokenReplaced',
      data: { byAdmin: true },
    });

    const second = await found.seat('gm');
    expectProblem(await admin.post(path, {}), 400, 'invalid', /several GMs/);
    expect((await admin.post(path, { seat: second.id })).body.id).toBe(second.id);
  });
});

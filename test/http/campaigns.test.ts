import { randomUUID } from 'node:crypto';
import { describe, expect, it, vi } from 'vitest';
import { History } from '../../src/log/history.js';
import { ADMIN_KEY, Api, expectProblem, newCampaign, note, SeatApi } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService();
const admin = new Api(service.url, ADMIN_KEY);

describe('campaigns', () => {
  it('are created and listed with the admin key alone', async () => {
    const gm = await newCampaign(service);
    for (const token of [undefined, 'a-guess', gm.token]) {
      const stranger = new Api(service.url, token);
      expectProblem(await stranger.post('/v1/campaigns', { name: 'Mine' }), 401, 'unauthenticated');
      expectProblem(await stranger.get('/v1/campaigns'), 401, 'unauthenticated');
    }
  });

  it('are listed oldest first, in pages, by the names that they have now', async () => {
    const first = await newCampaign(service);
    const second = await newCampaign(service);
    const third = await newCampaign(service, { name: '学院の門 🎲' });
    const { seq } = await second.do({ type: 'campaign.configure', name: 'Renamed' });

    expect((await admin.get(`/v1/campaigns?after=${first.campaign}&limit=1`)).body).toMatchObject({
      campaigns: [{ id: second.campaign, name: 'Renamed', seq }],
      more: true,
    });
    expect((await admin.get(`/v1/campaigns?after=${second.campaign}`)).body).toMatchObject({
      campaigns: [{ id: third.campaign, name: '学院の門 🎲' }],
      more: false,
    });
  });

  it.each([
    [{}, 'name'],
    [{ name: 'Gate', dice: 'loaded' }, 'dice'],
    [{ name: 'Gate', type: 'seat.add' }, 'type'],
  ])('refuse %j, naming the field', async (body, field) => {
    expectProblem(await admin.post('/v1/campaigns', body), 400, 'invalid', field);
  });

  it.each([randomUUID(), 'constructor', '%00'])('do not include %s', async (id) => {
    const nobody = new SeatApi(service.url, id, 'a-token');
    expectProblem(await nobody.get('/state'), 404, 'not-found');
    expectProblem(await nobody.send(note('Hello?')), 404, 'not-found');
  });
});

describe('a token', () => {
  it('opens its own campaign and no other', async () => {
    const [ours, theirs] = [await newCampaign(service), await newCampaign(service)];
    for (const token of [undefined, ours.token, ADMIN_KEY]) {
      const stranger = new Api(theirs.url, token);
      expectProblem(await stranger.get('/state'), 401, 'unauthenticated');
      expectProblem(await stranger.post('/commands', note('Let me in')), 401, 'unauthenticated');
    }
  });

  it('is in no table and no log line, even when sent in the URL', async () => {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    await ada.get(`/state?token=${ada.token}`);
    await ada.get(`/${ada.token}`);

    const rows = [];
    for (const table of ['tokens', 'commands', 'events']) {
      rows.push(await service.database.query(`SELECT * FROM ${table} WHERE campaign_id = $1`, [gm.campaign]));
    }
    const kept = JSON.stringify([rows, service.logs]);
    for (const secret of [gm.token, ada.token, ADMIN_KEY]) expect(kept).not.toContain(secret);
    expect(service.logs.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ route: '/v1/campaigns/:campaign/seats', campaign: gm.campaign, status: 201 }),
    );
  });
});

it('lists the other campaigns beside one that does not load', async () => {
  const [broken, sound] = [await newCampaign(service), await newCampaign(service)];
  const history = service.app.get(History);
  const at = history.at.bind(history);
  vi.spyOn(history, 'at').mockImplementation((campaign, seq) =>
    campaign === broken.campaign ? Promise.reject(new Error('A newer release wrote it.')) : at(campaign, seq),
  );
  const before = broken.campaign.replace(/-\w{4}-\w{4}-\w{12}$/, '-7000-8000-000000000000');
  const { campaigns } = (await admin.get(`/v1/campaigns?after=${before}`)).body;
  expect(campaigns.slice(-2)).toMatchObject([
    { id: broken.campaign, unreadable: true },
    { id: sound.campaign, name: 'The academy gate' },
  ]);
});

import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { ADMIN_KEY, Api, expectProblem, newCampaign, note, SeatApi } from '../support/api.js';
import { exportOf, heirOf } from '../support/exports.js';
import { document } from '../support/openapi.js';
import { startService } from '../support/service.js';
import { openStream } from '../support/stream.js';

const service = await startService();
const other = await startService();
const limited = await startService({ rateLimit: 1 });
const admin = new Api(service.url, ADMIN_KEY);

async function newApp() {
  const { id, token } = (await admin.post('/v1/apps', { name: 'A bot' })).body;
  const api = new Api(service.url, token);
  async function campaign(fields = {}) {
    const reply = await api.post('/v1/campaigns', { name: 'Its own', ...fields });
    expect(reply.status, reply.text).toBe(201);
    return new SeatApi(service.url, reply.body.id, token);
  }
  const listed = async (query = '') =>
    (await api.get(`/v1/campaigns${query}`)).body.campaigns.map((one) => one.id);
  return { id, token, api, campaign, listed };
}

describe('an app', () => {
  it('creates, lists, imports, forks and deletes its own campaigns, and is their GM', async () => {
    const app = await newApp();
    const gm = await app.campaign();
    const ada = await gm.player('ada');
    const { id: own, role } = await gm.read('/seat');
    expect(role).toBe('gm');
    expect((await gm.do(note('Hello'), { 'tablelog-seat': ada.id! })).events.at(-1)).toMatchObject({
      seat: ada.id,
      by: own,
    });

    const imported = (await app.api.post('/v1/campaigns/import', await exportOf(gm))).body.id;
    const forked = (await gm.post('/forks', { at: await gm.seq() })).body.id;
    expect(await app.listed()).toEqual([gm.campaign, imported, forked]);
    for (const id of [imported, forked]) await new SeatApi(other.url, id, app.token).do(note('Mine too'));
    expect((await app.api.request('DELETE', `/v1/campaigns/${imported}`)).status).toBe(204);
    expect(await app.listed()).toEqual([gm.campaign, forked]);

    const heir = await gm.seat('gm');
    await heir.request('DELETE', `/seats/${own}`);
    expect(await gm.read('/seat')).toMatchObject({ id: heir.id });
  });

  it("gets the same from every route for another's campaign as for none", async () => {
    const app = await newApp();
    const theirs = [await newCampaign(service), await (await newApp()).campaign()];
    const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
      path.includes('{campaign}')
        ? Object.keys(methods as object).map((method) => [method.toUpperCase(), path] as const)
        : [],
    );
    for (const [method, path] of routes) {
      const ask = async (campaign: string) => {
        const body = method === 'GET' ? undefined : {};
        const { status, text } = await app.api.request(
          method,
          path.replace('{campaign}', campaign).replace(/\{\w+\}/g, 'x'),
          body,
        );
        return { status, text };
      };
      const none = await ask(randomUUID());
      expect(none.status, `${method} ${path}`).toBe(404);
      for (const { campaign } of theirs) expect(await ask(campaign), `${method} ${path}`).toEqual(none);
    }
    expect(await app.listed()).toEqual([]);
    for (const path of ['/v1/apps', '/metrics'])
      expectProblem(await app.api.get(path), 401, 'unauthenticated');
  });

  it('loses its old token on every instance and stream at once, and its campaigns outlive it', async () => {
    const app = await newApp();
    const gm = await app.campaign();
    const ada = await gm.player('ada');
    await gm.via(other).do(note('Cached'));
    const stream = await openStream(gm.via(other));
    await stream.upTo(await gm.seq());

    const { token } = (await admin.post(`/v1/apps/${app.id}/token`, undefined)).body;
    expectProblem(await gm.via(other).send(note('Too late')), 401, 'unauthenticated');
    const renewed = new SeatApi(other.url, gm.campaign, token);
    await renewed.do(note('A new secret', true));
    expect(JSON.stringify(await stream.toEnd())).not.toContain('A new secret');

    expect((await admin.get('/v1/apps')).body.apps).toContainEqual({
      id: app.id,
      name: 'A bot',
      createdAt: expect.any(String),
    });
    expect(JSON.stringify(await service.database.query('SELECT * FROM apps'))).not.toContain(token.slice(4));
    expect((await admin.request('DELETE', `/v1/apps/${app.id}`)).status).toBe(204);
    expectProblem(await renewed.get('/state'), 401, 'unauthenticated');
    expectProblem(await admin.request('DELETE', `/v1/apps/${app.id}`), 404, 'not-found');
    await ada.do(note('Still here'));
  });

  it('is made once for a key, and no repeat brings an ended token back', async () => {
    const key = () => ({ 'idempotency-key': randomUUID() });
    const [making, replacing] = [key(), key()];
    const { body: app } = await admin.post('/v1/apps', { name: 'Once' }, making);
    expect((await admin.post('/v1/apps', { name: 'Once' }, making)).body).toEqual(app);
    expectProblem(await admin.post('/v1/apps', { name: 'Twice' }, making), 422, 'key-reused');

    const replace = (headers) => admin.post(`/v1/apps/${app.id}/token`, undefined, headers);
    expect((await replace(replacing)).body).toEqual((await replace(replacing)).body);
    await replace(key());
    expectProblem(await replace(replacing), 422, 'key-reused');
    expectProblem(await admin.post('/v1/apps', { name: 'Once' }, making), 422, 'key-reused');
  });

  it('has idempotency keys that no other shares', async () => {
    const create = ({ api }) => api.post('/v1/campaigns', { name: 'Keyed' }, { 'idempotency-key': 'k' });
    const [one, another] = [await newApp(), await newApp()];
    const { body: first } = await create(one);
    expect((await create(one)).body).toEqual(first);
    expect((await create(another)).body.id).not.toBe(first.id);
  });

  it('has an allowance for each of its tables', async () => {
    const app = await newApp();
    const [busy, quiet] = [await app.campaign(), await app.campaign()];
    const replies = await Promise.all(Array.from({ length: 30 }, () => busy.via(limited).get('/seat')));
    expect(replies.map(({ status }) => status)).toContain(429);
    expect((await quiet.via(limited).get('/seat')).status).toBe(200);
    const find = async (id: string) =>
      (await new Api(limited.url, app.token).get(`/v1/campaigns?externalId=${id}`)).status;
    expect(await Promise.all(Array.from({ length: 30 }, () => find('busy')))).toContain(429);
    expect(await find('quiet')).toBe(200);
  });
});

describe('an external id', () => {
  it("finds a campaign, and is one campaign's within an app", async () => {
    const [app, rival] = [await newApp(), await newApp()];
    const externalId = `channel ${randomUUID()}`;
    const query = `?externalId=${encodeURIComponent(externalId)}`;
    const replies = await Promise.all(
      [1, 2, 3].map(() => app.api.post('/v1/campaigns', { name: 'A race', externalId })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 422, 422]);
    const gm = heirOf(
      service,
      replies.find(({ status }) => status === 201)!,
    );
    await app.campaign();
    const theirs = await rival.campaign({ externalId });
    expect([await app.listed(query), await rival.listed(query)]).toEqual([[gm.campaign], [theirs.campaign]]);
    expect((await admin.get(`/v1/campaigns${query}`)).body.campaigns).toMatchObject([
      { externalId, app: app.id },
      { app: rival.id },
    ]);

    const file = await exportOf(gm);
    expect(file).not.toContain(externalId);
    expectProblem(
      await app.api.post(`/v1/campaigns/import${query}`, file),
      422,
      'against-rules',
      /has it already/,
    );
    await app.api.request('DELETE', `/v1/campaigns/${gm.campaign}`);
    const { id } = (await app.api.post(`/v1/campaigns/import${query}`, file)).body;
    expect(await app.listed(query)).toEqual([id]);
  });

  it("is given to a fork by the campaign's app, and by no GM", async () => {
    const app = await newApp();
    const own = await app.campaign();
    const [gm, fork] = [await own.seat('gm'), { at: await own.seq(), externalId: 'another' }];
    expectProblem(await gm.post('/forks', fork), 403, 'forbidden', /only an app/);
    const { id } = (await own.post('/forks', fork)).body;
    expect(await app.listed('?externalId=another')).toEqual([id]);
  });

  it('finds a seat through rewinds and forks, and only a GM learns it', async () => {
    const gm = await newCampaign(service);
    const { seq: to } = await gm.do(note('Before'));
    await gm.do(note('To be taken back'));
    const add = () => gm.post('/seats', { name: 'Anna', role: 'player', externalId: 'anna@example' });
    const { id, token } = (await add()).body;
    expectProblem(await add(), 422, 'against-rules', /has it already/);
    await gm.do({ type: 'history.rewind', to });
    const found = async (seat: SeatApi, externalId = 'anna@example') =>
      (await seat.read(`/seats?externalId=${externalId}`)).seats.map((one) => one.id);
    const fork = heirOf(service, await gm.post('/forks', { at: await gm.seq() }));
    expect([await found(gm), await found(fork), await found(gm, 'bo')]).toEqual([[id], [id], []]);

    await gm.request('PATCH', `/seats/${id}`, { name: 'Anne' });
    expect(await found(gm)).toEqual([id]);
    const anna = new SeatApi(service.url, gm.campaign, token);
    for (const path of ['/state', '/seat', '/export'])
      expect((await anna.get(path)).text).not.toContain('anna@example');
    await gm.request('PATCH', `/seats/${id}`, { externalId: null });
    await fork.request('DELETE', `/seats/${id}`);
    expect([await found(gm), await found(fork)]).toEqual([[], []]);
    expect(
      (await fork.post('/seats', { name: 'Anna', role: 'player', externalId: 'anna@example' })).status,
    ).toBe(201);
  });
});

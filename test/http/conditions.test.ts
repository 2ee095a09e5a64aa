import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Tablelog } from '../../src/client/index.js';
import { ADMIN_KEY, Api, expectProblem, newCampaign, note, type Reply, SeatApi } from '../support/api.js';
import { exportOf } from '../support/exports.js';
import { document } from '../support/openapi.js';
import { startService } from '../support/service.js';

const [service, other] = [await startService(), await startService()];
const admin = new Api(service.url, ADMIN_KEY);
const pack = readFileSync('examples/lamplighters.yaml', 'utf8');
const newKey = () => ({ 'idempotency-key': randomUUID() });

const countCampaigns = async () =>
  Number((await service.database.query<{ count: string }>('SELECT count(*) FROM campaigns'))[0]!.count);

type Send = (instance: { url: string }, headers: Record<string, string>, variant?: number) => Promise<Reply>;

/** Each gives a way to ask for one thing, or with `variant` for another. */
const NEW_CAMPAIGNS: Record<string, (gm: SeatApi) => Send | Promise<Send>> = {
  'a campaign':
    () =>
    (at, headers, variant = 0) =>
      new Api(at.url, ADMIN_KEY).post('/v1/campaigns', { name: `Gate ${variant}` }, headers),
  'a fork': async (gm) => {
    const seq = await gm.seq();
    return (at, headers, variant = 0) =>
      gm.via(at).post('/forks', { at: seq, name: `Fork ${variant}` }, headers);
  },
  'an import': async (gm) => {
    const files = [await exportOf(gm), await exportOf(await newCampaign(service))];
    return (at, headers, variant = 0) =>
      new Api(at.url, ADMIN_KEY).post('/v1/campaigns/import', files[variant], headers);
  },
};

describe.each(Object.entries(NEW_CAMPAIGNS))('Idempotency-Key for %s', (_name, prepare) => {
  it('makes one, however many ask at once, and gives each the same working token', async () => {
    const [send, key] = [await prepare(await newCampaign(service)), newKey()];
    const before = await countCampaigns();
    const replies = await Promise.all([service, other, service].map((at) => send(at, key)));
    const { status, body } = await send(other, key);
    expect(replies.map((reply) => [reply.status, reply.body])).toEqual(Array(3).fill([201, body]));
    expect([status, await countCampaigns()]).toEqual([201, before + 1]);
    expect(await new SeatApi(service.url, body.id, body.token).read('/seat')).toMatchObject({ role: 'gm' });
    expectProblem(await send(service, key, 1), 422, 'key-reused');
    expect((await send(service, newKey())).body.id).not.toBe(body.id);
  });

  it('brings back no token that was replaced, and is free again once the campaign is deleted', async () => {
    const [send, key] = [await prepare(await newCampaign(service)), newKey()];
    const { id } = (await send(service, key)).body;
    await admin.post(`/v1/campaigns/${id}/gm-token`, {});
    expectProblem(await send(service, key), 422, 'key-reused', id);
    await admin.request('DELETE', `/v1/campaigns/${id}`);
    expect((await send(service, key)).status).toBe(201);
  });
});

it("keeps one GM's keys for forks apart from another's", async () => {
  const key = newKey();
  const forkOf = async (gm: SeatApi) => (await gm.post('/forks', { at: await gm.seq() }, key)).body.id;
  expect(await forkOf(await newCampaign(service))).not.toBe(await forkOf(await newCampaign(service)));
});

const watcher = { name: 'Watcher', role: 'spectator' };

const CHANGES: [string, (gm: SeatApi, seat: string, headers: Record<string, string>) => Promise<Reply>][] = [
  ['a new seat', (gm, _seat, headers) => gm.post('/seats', watcher, headers)],
  ['a new token', (gm, seat, headers) => gm.post(`/seats/${seat}/token`, {}, headers)],
  ['a change of seat', (gm, seat, headers) => gm.request('PATCH', `/seats/${seat}`, { name: 'Bo' }, headers)],
  ['the end of a seat', (gm, seat, headers) => gm.request('DELETE', `/seats/${seat}`, undefined, headers)],
  ['a pack', (gm, _seat, headers) => gm.post('/packs', pack, headers)],
];

it.each(CHANGES)('stores %s once for a key, and a repeat is not stale', async (_name, send) => {
  const gm = await newCampaign(service);
  const { id } = await gm.seat('spectator');
  const headers = { ...newKey(), 'if-match': `"${await gm.seq()}"` };
  const first = await send(gm, id!, headers);
  expect(first.status, first.text).toBeLessThan(300);
  const { seq } = await gm.do(note('Meanwhile'));

  const again = await send(gm.via(other), id!, headers);
  expect([again.status, again.body, await gm.seq()]).toEqual([first.status, first.body, seq]);
  if (again.body.token)
    expect((await new SeatApi(service.url, gm.campaign, again.body.token).read('/seat')).id).toBe(
      again.body.id,
    );
  expectProblem(await gm.send(note('Another'), headers), 422, 'key-reused');
});

it('brings back no token of a seat that was removed', async () => {
  const [gm, key] = [await newCampaign(service), newKey()];
  const { id } = (await gm.post('/seats', watcher, key)).body;
  await gm.request('DELETE', `/seats/${id}`);
  expectProblem(await gm.post('/seats', watcher, key), 422, 'key-reused', id);
});

it('has the client make each thing once, though every first reply is lost', async () => {
  let calls = 0;
  const losing: typeof fetch = async (url, init) => {
    const reply = await fetch(url, init);
    if (calls++ % 2 === 0) throw new TypeError(`lost: ${await reply.text()}`);
    return reply;
  };
  const tablelog = new Tablelog({ url: service.url, adminKey: ADMIN_KEY, fetch: losing, backOffMs: 1 });
  const before = await countCampaigns();
  const gm = tablelog.campaign(await tablelog.createCampaign({ name: 'Once' }));
  const { token } = await gm.addSeat({ name: 'Watcher', role: 'spectator' });
  const { seq } = await gm.installPack(pack);
  await gm.fork({ at: seq });
  await tablelog.importCampaign(await gm.export());
  expect(await countCampaigns()).toBe(before + 3);
  expect(Object.keys((await tablelog.campaign({ id: gm.id, token }).state()).state.seats)).toHaveLength(2);
});

describe('If-Match', () => {
  it.each([
    [(seq) => `"${seq}"`, 200],
    [(seq) => `"${seq + 1}"`, 412],
    [(seq) => `"1", "${seq}" ,"${seq + 9}"`, 200],
    [(seq) => `"1", "${seq + 1}"`, 412],
    [(seq) => `"other", "${seq}"`, 200],
    [() => '*', 200],
  ])('%s gives %i', async (tags, status) => {
    const gm = await newCampaign(service);
    expect((await gm.send(note('Rain'), { 'if-match': tags(await gm.seq()) })).status).toBe(status);
  });

  it('is honoured or refused on every route, and changes nothing', async () => {
    const gm = await newCampaign(service);
    const { id: seat } = await gm.seat('spectator');
    const [seq, campaigns] = [await gm.seq(), await countCampaigns()];
    const names = { campaign: gm.campaign, seat };
    const bodies = {
      sendCommand: note('Rain'),
      addSeat: watcher,
      changeSeat: { name: 'Bo' },
      forkCampaign: { at: seq },
      installPack: pack,
      addWebhook: { url: 'http://localhost/' },
    };
    for (const [path, methods] of Object.entries(document.paths).filter(([one]) => one.startsWith('/v1/')))
      for (const [method, { operationId, security }] of Object.entries(methods)) {
        const takesSeat = security?.some((scheme) => 'seat' in scheme);
        const reply = await new Api(service.url, takesSeat ? gm.token : ADMIN_KEY).request(
          method.toUpperCase(),
          path.replace(/{(\w+)}/g, (_all, name) => names[name] ?? 'any'),
          method === 'get' ? undefined : (bodies[operationId] ?? {}),
          { 'if-match': '"1"' },
        );
        expect
          .soft([reply.status, reply.body.detail], operationId)
          .toEqual(takesSeat ? [412, expect.any(String)] : [400, expect.stringMatching(/^If-Match/)]);
      }
    expect([await gm.seq(), await countCampaigns()]).toEqual([seq, campaigns]);
  });
});

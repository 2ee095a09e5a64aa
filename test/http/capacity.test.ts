import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, it, vi } from 'vitest';
import { EventLog } from '../../src/log/event-log.js';
import { StateCache } from '../../src/log/state-cache.js';
import { spell } from '../support/academy.js';
import { ADMIN_KEY, Api, expectProblem, newCampaign, note } from '../support/api.js';
import { startService } from '../support/service.js';
import { openStream } from '../support/stream.js';

const service = await startService({}, { cachedCampaigns: 2, pendingRequests: 2, streams: 1 });
const other = await startService();

async function metrics() {
  const { text } = await new Api(service.url, ADMIN_KEY).get('/metrics');
  return Object.fromEntries(
    [...text.matchAll(/^tablelog_(\S+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
  );
}

/** The metrics that the deed changed, and by how much. */
async function changedBy(deed: () => Promise<unknown>) {
  const before = await metrics();
  await deed();
  return Object.fromEntries(
    Object.entries(await metrics()).map(([name, value]) => [name, value - (before[name] ?? 0)]),
  );
}

describe('the metrics', () => {
  it('take the admin key', async () => {
    const gm = await newCampaign(service);
    expectProblem(await new Api(service.url, gm.token).get('/metrics'), 401, 'unauthenticated');
  });

  it('have a series for each outcome before it first happens', async () => {
    expect(await metrics()).toMatchObject({
      'commands_total{outcome="internal"}': 0,
      'commands_total{outcome="repeated"}': 0,
    });
  });

  it('count commands by outcome, conflicts and loads', async () => {
    const gm = await newCampaign(service);
    const changes = await changedBy(async () => {
      await gm.do(note('First'), { 'idempotency-key': 'first' });
      await gm.send({ type: 'no.such' });
      await gm.via(other).do(note('Elsewhere'));
      await gm.do(note('On an old cache'));
      await gm.do(note('First'), { 'idempotency-key': 'first' });
    });
    expect(changes).toMatchObject({
      'commands_total{outcome="accepted"}': 2,
      'commands_total{outcome="repeated"}': 1,
      'commands_total{outcome="invalid"}': 1,
      command_seconds_count: 4,
      conflicts_total: 2,
      cache_misses_total: 1,
    });
  });
});

describe('an instance', () => {
  it('caches no more campaigns than it may, and plays them all', async () => {
    const tables = [await newCampaign(service), await newCampaign(service), await newCampaign(service)];
    const changes = await changedBy(async () => {
      for (const gm of [...tables, ...tables]) await gm.do(note('Round and round'));
    });
    expect([changes.cache_misses_total, (await metrics()).cached_campaigns]).toEqual([6, 2]);
  });

  it('sheds what it has no room for, and has room again when callers have left', async () => {
    const gm = await newCampaign(service);
    const log = service.app.get(EventLog);
    const append = log.append.bind(log);
    let letGo!: () => void;
    const gate = new Promise<void>((resolve) => (letGo = resolve));
    vi.spyOn(log, 'append').mockImplementation((commit) => gate.then(() => append(commit)));

    const leaving = new AbortController();
    const headers = { authorization: `Bearer ${gm.token}` };
    const sent = { method: 'POST', headers, body: JSON.stringify(note('Left')), signal: leaving.signal };
    const left = fetch(`${gm.url}/commands`, sent).catch(() => undefined);
    await expect.poll(() => log.append).toHaveBeenCalled();
    const stayed = gm.do(note('Stayed'));
    await expect.poll(metrics).toMatchObject({ requests_pending: 2 });

    const shed = await gm.send(note('Shed'));
    expectProblem(shed, 503, 'unavailable', 'too many requests');
    expect(shed.headers.get('retry-after')).toBe('1');
    expect((await new Api(service.url).get('/health/live')).status).toBe(200);

    leaving.abort();
    await left;
    letGo();
    await stayed;
    await expect.poll(metrics).toMatchObject({ requests_pending: 0, requests_shed_total: 1 });
    expect((await gm.read('/events?kind=note')).events.map(({ data }) => data.text).sort()).toEqual([
      'Left',
      'Stayed',
    ]);
  });

  it('drops a command whose caller hangs up while it waits, and gives its place back', async () => {
    const gm = await newCampaign(service);
    const log = service.app.get(EventLog);
    const append = log.append.bind(log);
    let letGo!: () => void;
    const gate = new Promise<void>((resolve) => (letGo = resolve));
    vi.spyOn(log, 'append').mockImplementation((commit) => gate.then(() => append(commit)));
    const first = gm.do(note('First'));
    await expect.poll(() => log.append).toHaveBeenCalled();

    const headers = { authorization: `Bearer ${gm.token}` };
    const waiting = request(`${gm.url}/commands`, { method: 'POST', headers }).on('error', () => {});
    waiting.end(JSON.stringify(note('Left')));
    await expect.poll(metrics).toMatchObject({ requests_pending: 2 });
    waiting.destroy();
    await expect.poll(metrics).toMatchObject({ requests_pending: 1 });
    letGo();
    await first;
    await gm.do(note('Last'));
    expect((await gm.read('/events?kind=note')).events.map(({ data }) => data.text)).toEqual([
      'First',
      'Last',
    ]);
  });

  it('keeps no place for a pack that is still being sent', async () => {
    const gm = await newCampaign(service);
    const uploads = [];
    for (let count = 0; count < 2; count++) {
      const headers = { expect: '100-continue' };
      const upload = request(`${service.url}/v1/packs/preview`, { method: 'POST', headers });
      await once(upload, 'continue');
      upload.write('id: ');
      uploads.push(upload);
    }
    await expect.poll(metrics).toMatchObject({ requests_pending: 0 });
    await gm.do(note('In between'));

    for (const upload of uploads) {
      const [reply] = await once(upload.end('slow'), 'response');
      expect(reply.resume().statusCode).toBe(200);
    }
    expect(await metrics()).toMatchObject({ requests_pending: 0 });
  });

  it('opens no more streams than it may, and does not count one as a request in hand', async () => {
    const gm = await newCampaign(service);
    await openStream(gm);
    expect(await metrics()).toMatchObject({ followers: 1, requests_pending: 0 });
    expectProblem(await gm.get('/stream'), 503, 'unavailable', 'too many streams');
  });
});

describe('an instance with room for 100 kB of states', async () => {
  const small = await startService({}, { stateBytes: 100_000 });

  /** A table whose state takes about 60 kB. */
  async function largeTable() {
    const gm = await newCampaign(small);
    const grimoire = ['a', 'b', 'c'].map((letter) => spell({ intent: letter.repeat(20_000) }));
    await gm.do({ type: 'character.add', name: 'Ada', grimoire });
    return gm;
  }

  it('caches only one large one', async () => {
    const tables = [await largeTable(), await largeTable()];
    const cache = small.app.get(StateCache);
    expect(tables.map(({ campaign }) => !!cache.lastKnown(campaign))).toEqual([false, true]);
    await tables[0].do(note('Loaded again'));
  });

  it('ends the streams of the largest, and keeps those of the rest', async () => {
    const [plain, large, larger] = [await newCampaign(small), await largeTable(), await largeTable()];
    await larger.do({ type: 'character.add', name: 'Bo' });
    const cut = await openStream(larger);
    const kept = [plain, large].map(async (gm) => ({ gm, stream: await openStream(gm) }));
    await cut.toEnd();
    for (const { gm, stream } of await Promise.all(kept)) {
      const { seq } = await gm.do(note('Still here'));
      expect((await stream.upTo(seq)).events.at(-1).seq).toBe(seq);
    }
  });
});

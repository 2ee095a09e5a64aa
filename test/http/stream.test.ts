import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DatabaseAway } from '../../src/platform/database/database.js';
import { EventLog } from '../../src/log/event-log.js';
import { StateCache } from '../../src/log/state-cache.js';
import { ChangeNotifier } from '../../src/log/change-notifier.js';
import { createApp } from '../../src/server/create-app.js';
import { Feeds } from '../../src/api/stream/feeds.js';
import { HEARTBEAT_MS } from '../../src/api/stream/send-messages.js';
import { ADMIN_KEY, Api, declareSpell, expectProblem, newCampaign, note, SeatApi } from '../support/api.js';
import { serverUrl, silent } from '../support/database.js';
import { startService } from '../support/service.js';
import { openStream } from '../support/stream.js';

const [east, west] = [await startService(), await startService()];
const PATIENTLY = { timeout: 30_000 };

async function table() {
  const gm = await newCampaign(east);
  return { gm, ada: await gm.player('ada') };
}

async function caughtUp(seat, headers = {}) {
  const stream = await openStream(seat, '', headers);
  await stream.upTo(1);
  return stream;
}

describe('a stream', () => {
  it('gives what /events does from every cursor, and then the head', async () => {
    const { gm, ada } = await table();
    await gm.do(note('For GMs', true));
    const { seq, waiting } = await ada.do(declareSpell('ada', 'cast'));
    const events = await ada.events();
    expect(waiting).not.toEqual([]);

    for (let after = 0; after <= seq + 1; after++) {
      const seen = await (await openStream(ada, `?after=${after}`)).upTo(seq);
      expect(seen.events).toEqual(events.filter((event) => event.seq > after));
      expect(seen.heads).toEqual([{ seq, waiting }]);
    }
  });

  it('prefers Last-Event-ID to after', async () => {
    const { gm } = await table();
    const seen = await (await openStream(gm, '?after=1', { 'last-event-id': '3' })).upTo(1);
    expect(seen.events[0].seq).toBe(4);
  });

  it('refuses a cursor that is no seq', async () => {
    const { gm } = await table();
    expectProblem(await gm.get('/stream?after=-1'), 400, 'invalid', 'after');
    expectProblem(await gm.get('/stream', { 'last-event-id': 'x' }), 400, 'invalid', 'Last-Event-ID');
  });

  it('sends a head for each command, even when one read finds several', async () => {
    const { gm, ada } = await table();
    const stream = await caughtUp(gm.via(west));
    const replies = [await gm.do(declareSpell('ada', 'cast')), await gm.do(note('Line\n\nbreaks'))];
    replies.push(await gm.do({ type: 'move.check', flow: 'cast', stable: true }));

    const { heads, events } = await stream.upTo(await ada.seq());
    expect(heads.slice(1)).toEqual(replies.map(({ seq, waiting }) => ({ seq, waiting })));
    expect(events).toEqual(await gm.events());
  });

  it('misses and repeats nothing when opened in the midst of play on two instances', async () => {
    const { gm, ada } = await table();
    const opening = [];
    for (let n = 0; n < 60; n++) {
      if (n % 6 === 0) opening.push(openStream(ada.via(n % 12 ? east : west)));
      await Promise.all([gm.do(note(`East ${n}`, n % 3 === 0)), ada.via(west).do(note(`West ${n}`))]);
    }
    const [seq, events] = [await gm.seq(), await ada.events()];
    for (const stream of await Promise.all(opening)) expect((await stream.upTo(seq)).events).toEqual(events);
  });

  it('is filtered for the seat that a GM speaks for', async () => {
    const { gm, ada } = await table();
    const stream = await caughtUp(gm, { 'tablelog-seat': ada.id });
    const { seq } = await gm.do(note('For GMs', true));
    expect((await stream.upTo(seq)).events).toEqual(await ada.events());
  });

  it('follows the characters that its seat has now', async () => {
    const { gm, ada } = await table();
    await gm.do({ type: 'character.add', id: 'lurker', name: 'Lurker', hidden: true });
    const stream = await caughtUp(ada);
    async function hearsOfLurker(characters, flow) {
      await gm.request('PATCH', `/seats/${ada.id}`, { characters });
      const { seq } = await gm.do({
        type: 'move.declare',
        flow,
        character: 'lurker',
        move: 'force-your-way',
      });
      const { events } = await stream.upTo(seq);
      return events.some((event) => event.flow === flow);
    }
    expect(await hearsOfLurker(['ada', 'lurker'], 'first')).toBe(true);
    expect(await hearsOfLurker(['ada'], 'second')).toBe(false);
  });

  it('sends heartbeats while nothing happens', async () => {
    const { gm } = await table();
    vi.useFakeTimers({ toFake: ['setInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const stream = await caughtUp(gm);
    vi.advanceTimersByTime(2 * HEARTBEAT_MS);
    expect((await stream.readUntil(() => stream.seen.comments === 3)).comments).toBe(3);
  });

  it('outlasts a moment without the database', async () => {
    const { gm } = await table();
    const stream = await caughtUp(gm.via(west));
    const away = vi.spyOn(west.app.get(StateCache), 'catchUp').mockRejectedValueOnce(new DatabaseAway('Cut'));
    const { seq } = await gm.do(note('During'));
    expect((await stream.upTo(seq)).events).toEqual(await gm.events());
    expect(away.mock.settledResults[0].type).toBe('rejected');
  });

  it('reads no further than its reader, who holds up nobody', async () => {
    const { gm } = await table();
    // Far more bytes than the sockets between them hold.
    for (let n = 0; n < 300; n++) await gm.do(note('語'.repeat(20_000)));
    const read = vi.spyOn(east.app.get(EventLog), 'page');
    const slow = await openStream(gm);
    const seq = await gm.seq();

    await (await openStream(gm.via(west))).upTo(seq);
    const { seq: last } = await gm.do(note('Play goes on'));
    const pages = read.mock.calls.filter(([, { firstSeq }]) => firstSeq < seq);
    expect(Math.max(...pages.map(([, { lastSeq }]) => lastSeq))).toBeLessThan(seq);

    const { events } = await slow.upTo(last);
    expect(events.map((event) => event.seq)).toEqual(Array.from({ length: last }, (_, n) => n + 1));
  });

  it('is forgotten when its reader leaves', async () => {
    const join = vi.spyOn(east.app.get(Feeds), 'join');
    const stream = await caughtUp((await table()).gm);
    const feed = join.mock.results[0].value;
    expect(feed.eventNames()).toContain('ended');
    stream.leave();
    await expect.poll(() => feed.eventNames(), PATIENTLY).toEqual([]);
  });
});

describe.each([
  ['the same instance', east],
  ['another instance', west],
])('a stream on %s ends', (_where, instance) => {
  it('when its seat is removed, and gets nothing later', async () => {
    const { gm, ada } = await table();
    const stream = await caughtUp(ada.via(instance));
    const before = await ada.events();
    await gm.request('DELETE', `/seats/${ada.id}`);
    await gm.do(note('Too late'));
    expect((await stream.toEnd()).events).toEqual(before);
    expectProblem(await ada.get('/stream'), 401, 'unauthenticated');
  });

  it('when its token is replaced, and the new one carries on', async () => {
    const { gm, ada } = await table();
    const stream = await caughtUp(ada.via(instance));
    const { token } = (await gm.post(`/seats/${ada.id}/token`, undefined)).body;
    const renewed = new SeatApi(instance.url, gm.campaign, token);
    const next = await caughtUp(renewed);
    const { seq } = await gm.do(note('For the new token'));
    expect((await stream.toEnd()).heads).toHaveLength(1);
    expect((await next.upTo(seq)).events).toEqual(await renewed.events());
  });

  it('when its campaign is deleted', async () => {
    const { gm } = await table();
    const stream = await caughtUp(gm.via(instance));
    await new Api(gm.url, ADMIN_KEY).request('DELETE', '');
    expect((await stream.toEnd()).heads).toHaveLength(1);
  });
});

it('ends streams on shutdown', async () => {
  const app = await createApp({ database: east.database, adminKey: ADMIN_KEY, logger: silent });
  await app.listen(0, '127.0.0.1');
  const stream = await caughtUp((await table()).gm.via({ url: await app.getUrl() }));
  await app.close();
  expect((await stream.toEnd()).heads).toHaveLength(1);
});

it('finds commands by polling when no news comes', async () => {
  const { gm } = await table();
  const stream = await caughtUp(gm.via(west));
  vi.spyOn(east.app.get(ChangeNotifier), 'announce').mockReturnValue();
  const { seq } = await gm.do(note('Unannounced'));
  expect((await stream.upTo(seq)).events).toEqual(await gm.events());
});

it.runIf(serverUrl)('hears of commands with no polling, and again after its listener is cut', async () => {
  const listeners = `FROM pg_stat_activity WHERE application_name = 'tablelog listener'
    AND datname = current_database() AND state = 'idle' AND query LIKE 'LISTEN%'`;
  const { gm } = await table();
  vi.spyOn(west.app.get(EventLog), 'lastSeqs').mockResolvedValue([]);
  const stream = await caughtUp(gm.via(west));
  await stream.upTo((await gm.do(note('Before the cut'))).seq);

  const cut = await east.database.query(`SELECT pg_terminate_backend(pid, 5000) ${listeners}`);
  expect(cut.length).toBeGreaterThanOrEqual(2);
  await expect.poll(() => east.database.query(`SELECT pid ${listeners}`), PATIENTLY).toHaveLength(cut.length);
  const { seq } = await gm.do(note('After it'));
  expect((await stream.upTo(seq)).events).toEqual(await gm.events());
});

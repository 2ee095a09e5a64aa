import { describe, expect, it, vi } from 'vitest';
import { EventLog, PAGE_BYTES } from '../../src/log/event-log.js';
import { newCampaign, note, type SeatApi } from '../support/api.js';
import { heavyNote } from '../support/hogs.js';
import { startService } from '../support/service.js';
import { openStream } from '../support/stream.js';

const [service, other] = [await startService(), await startService()];

const gm = await newCampaign(service);
const ada = await gm.player('ada');
const start = await gm.via(other).seq();
const ends: number[] = [];
for (let notes = 0; notes < 24; notes++) {
  ends.push((await gm.do(heavyNote)).seq, (await gm.do(note('Between'))).seq);
}
const head = await gm.seq();
const everySeq = Array.from({ length: head }, (_, n) => n + 1);

/** In the order of the log. */
async function pagesOf(seat: SeatApi, path: string, cursor: string, from: number) {
  const pages = [];
  for (let page = { more: true, next: from }; page.more; pages.push(page)) {
    const { text, body } = await seat.get(`${path}&${cursor}=${page.next}`);
    expect(Buffer.byteLength(text)).toBeLessThan(4_000_000);
    page = body;
  }
  expect(pages.length).toBeGreaterThan(1);
  return cursor === 'before' ? pages.reverse() : pages;
}

describe.each([
  ['after', 0],
  ['before', head + 1],
])('paging with %s through large events', (cursor, from) => {
  it('gives each event once', async () => {
    const pages = await pagesOf(gm, '/events?limit=1000', cursor, from);
    expect(pages.flatMap(({ events }) => events.map(({ seq }) => seq))).toEqual(everySeq);
  });

  it('gives each step once', async () => {
    const pages = await pagesOf(ada, '/replay?limit=200&kind=note', cursor, from);
    expect(pages.flatMap(({ steps }) => steps.map(({ lastSeq }) => lastSeq))).toEqual(ends);
  });
});

it('takes no more than a page from the database at once, for any reader', async () => {
  const query = vi.spyOn(service.database, 'query');
  const behind = gm.via(other);
  await behind.read(`/state?from=${start}&at=${head - 1}`);
  for (const path of [
    '/events?search=between',
    `/replay?before=${head}`,
    '/export',
    '/audit',
    '/recap',
    '/usage',
  ])
    expect((await behind.get(path)).status, path).toBe(200);
  const { events } = await (await openStream(behind)).upTo(head);
  expect(events.map(({ seq }) => seq)).toEqual(everySeq);

  const sizes = query.mock.settledResults.map(({ value }) => JSON.stringify(value ?? []).length);
  expect(Math.max(...sizes)).toBeGreaterThan(PAGE_BYTES / 2);
  // Each event has its salt and its hash beside it.
  expect(Math.max(...sizes)).toBeLessThan(PAGE_BYTES + 10_000);
});

it('stores a fork a page at a time', async () => {
  const copyIn = vi.spyOn(service.app.get(EventLog), 'copyIn');
  const { status, body } = await gm.post('/forks', { at: head });
  expect(status).toBe(201);
  const batches = copyIn.mock.calls.map(([, entries]) => entries.map(({ stored }) => stored));
  expect(batches.flat().map(({ seq }) => seq)).toEqual(everySeq);
  for (const batch of batches)
    expect(JSON.stringify(batch.slice(0, -1)).length).toBeLessThan(PAGE_BYTES + 1000);
  await service.app.get(EventLog).erase(body.id);
});

it('reads the rewinds a page at a time, however long their reasons', async () => {
  const table = await newCampaign(service);
  const player = await table.player('ada');
  for (let undos = 0; undos < 20; undos++) {
    if (undos === 10) await table.do({ type: 'session.end' });
    await player.do(note(`Slip ${undos}`));
    await player.do({ type: 'history.rewind', reason: heavyNote.text });
  }
  await player.do(note('It stands'));

  const query = vi.spyOn(service.database, 'query');
  query.mockClear();
  expect((await player.read('/sessions')).sessions.map(({ number }) => number)).toEqual([1, 2]);
  const sizes = query.mock.settledResults.map(({ value }) => JSON.stringify(value ?? []).length);
  expect(Math.max(...sizes)).toBeLessThan(PAGE_BYTES + 10_000);

  const recaps = [await player.get('/recap?session=1'), await player.get('/recap')].map(({ text }) => text);
  expect(recaps.join().match(/Slip \d+|It stands/g)).toEqual(['It stands']);
});

it('gives an event that is larger than a page, by itself', async () => {
  const table = await newCampaign(service);
  const log = service.app.get(EventLog);
  const [entry] = await log.read(table.campaign, { firstSeq: 1, lastSeq: 1 });
  const seq = (await table.seq()) + 1;
  const stored = (at: number) => ({ ...entry.stored, seq: at, data: 'x'.repeat(PAGE_BYTES) });
  await log.copyIn(
    table.campaign,
    [seq, seq + 1].map((at) => ({ ...entry, stored: stored(at) })),
  );

  const span = { firstSeq: seq, lastSeq: seq + 1 };
  expect(await log.page(table.campaign, span)).toMatchObject({
    entries: [{ stored: { seq } }],
    cut: seq + 1,
  });
  expect(await log.page(table.campaign, span, 'backwards')).toMatchObject({ entries: [{}], cut: seq });
  await log.erase(table.campaign);
});

it("ends a player's page where it would whatever the size of the secrets", async () => {
  const table = await newCampaign(service);
  const player = await table.player('ada');
  for (let notes = 0; notes < 12; notes++) await table.do({ ...heavyNote, secret: true });
  for (const path of ['/events', '/replay'])
    expect(await player.read(path)).toMatchObject({ next: await table.seq(), more: false });
});

it('pages the causes of one command that are too large for a reply', async () => {
  const table = await newCampaign(service);
  await table.do({ type: 'character.add', id: 'ada', name: 'Ada' });
  const before = (await table.seq()) + 1;
  const effects = Array.from({ length: 40 }, (_, n) => ({
    type: 'mark',
    to: 'ada',
    name: `${n}`.padEnd(3000, 'x'),
  }));
  const { events, seq } = await table.do({ type: 'gm.apply', effects, reason: 'A curse' });

  const pages = await pagesOf(table, '/why?character=ada&path=conditions', 'before', seq + 1);
  const causes = pages.flatMap((page) => page.causes.map((cause) => cause.seq).reverse());
  const marked = events.filter(({ type }) => type === 'condition.marked').map((event) => event.seq);
  expect(marked).toHaveLength(40);
  expect(causes.filter((cause) => cause >= before)).toEqual(marked);
});

it('ends a recap that is too long for a reply, and says so', async () => {
  const table = await newCampaign(service);
  // Each of these is escaped, and kept from mentioning a channel, in five bytes.
  for (let notes = 0; notes < 45; notes++) await table.do(note('#'.repeat(20_000)));
  const { text } = await table.get('/recap');
  expect(Buffer.byteLength(text)).toBeLessThan(4_000_000);
  expect(text.slice(-200)).toMatch(/too long for one recap\. The replay has the rest/);
});

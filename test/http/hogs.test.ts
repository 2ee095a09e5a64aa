import { once } from 'node:events';
import { expect, it, onTestFinished, vi } from 'vitest';
import { administer, decide } from '../../machines/campaign/decide.js';
import { emptyState } from '../../machines/campaign/evolve.js';
import { REHEARSAL_DICE } from '../../machines/core/dice.js';
import { AnalysisPool } from '../../src/api/analysis/analysis-pool.js';
import { PackReviewer } from '../../src/api/analysis/pack-reviewer.js';
import { CampaignQueue } from '../../src/api/play/campaign-queue.js';
import { EventLog } from '../../src/log/event-log.js';
import { StateCache } from '../../src/log/state-cache.js';
import { MIB } from '../../src/platform/capacity.js';
import { gm as gmSeat } from '../random/campaign.js';
import { expectProblem, newCampaign, note, SeatApi } from '../support/api.js';
import { collectGarbage } from '../support/garbage.js';
import { heavyNote, heldBytes, leftUnread, sentSlowly } from '../support/hogs.js';
import { rules } from '../support/rules.js';
import { startService } from '../support/service.js';
import { openStream } from '../support/stream.js';

const ROOM = 4 * MIB;
const service = await startService({}, { heldBytes: ROOM });
const other = await startService();

const gm = await newCampaign(service);
const hog = await gm.player('ada');
for (let notes = 0; notes < 40; notes++) await hog.do(heavyNote);

const held = () => expect.poll(() => heldBytes(service), { timeout: 20_000 });
const madeUp = (n: number) => new SeatApi(service.url, gm.campaign, `tl_bad${n}`);

it('turns away a seat whose replies lie unread, and cuts it to serve another', async () => {
  // More than the sockets between them hold.
  await leftUnread(hog, '/events?limit=1000', 8);
  await held().toBeGreaterThan(ROOM / 2);
  expectProblem(await hog.get('/events?limit=1000'), 503, 'unavailable', 'too many bytes');
  expectProblem(await hog.get('/export'), 503, 'unavailable', 'too many bytes');
  expect(await heldBytes(service)).toBeLessThanOrEqual(ROOM);

  expect((await gm.read('/events?limit=1000')).more).toBe(true);
  await held().toBe(0);
});

it.each(['/stream', '/export'])('counts a reader of %s that has stopped', async (path) => {
  await held().toBe(0);
  await leftUnread(hog, path);
  await held().toBeGreaterThan(MIB / 2);
});

it.each([
  ['a seat', () => hog, '/commands', MIB - 1, 4],
  ['made-up tokens', madeUp, '/commands', MIB - 1, 4],
  ['a GM with packs', () => gm, '/packs', MIB / 4 - 1, 16],
])(
  'cuts the oldest slow body of %s to take that of another seat',
  async (_who, sender, path, bytes, count) => {
    const seat = await gm.seat('gm');
    await held().toBe(0);
    const sockets = [];
    for (let n = 0; n < count; n++) {
      sockets.push(await sentSlowly(sender(n), bytes, path));
      await held().toBe((n + 1) * bytes);
    }
    const cut = once(sockets[0], 'error');
    await seat.do(note('x'.repeat(5000)));
    await cut;
    await held().toBe((count - 1) * bytes);
  },
);

it('turns away the body of a seat that has filled the room, but not its small ones', async () => {
  await held().toBe(0);
  for (let n = 0; n < 4; n++) await sentSlowly(hog, MIB - 1);
  await held().toBe(4 * (MIB - 1));
  expectProblem(await hog.send(note('x'.repeat(5000))), 503, 'unavailable', 'too many bytes');
  await hog.do(note('Short'));
});

it.each(['/events?limit=1000', '/stream'])(
  "reads two pages at a time for a seat's crowd of %s, and another seat's beside them",
  async (path) => {
    const log = service.app.get(EventLog);
    const page = log.page.bind(log);
    const [crowd, bystander] = [await gm.seat('spectator'), await newCampaign(service)];
    const checked = vi.spyOn(service.app.get(StateCache), 'current');
    let reading = 0;
    let letGo!: () => void;
    const gate = new Promise<void>((resolve) => (letGo = resolve));
    onTestFinished(letGo);
    await crowd.seq();
    checked.mockClear();
    vi.spyOn(log, 'page').mockImplementation(async (campaign, span, way) => {
      if (campaign === gm.campaign && span.firstSeq === 1) await Promise.all([reading++, gate]);
      return page(campaign, span, way);
    });

    for (let count = 0; count < 12; count++) void leftUnread(crowd, path);
    await expect
      .poll(() => checked.mock.settledResults.filter(({ type }) => type === 'fulfilled'))
      .toHaveLength(12);
    await (await openStream(bystander)).upTo((await bystander.events()).length);
    expect(reading).toBe(2);
  },
);

it('gives made-up tokens no place in the queue', async () => {
  const run = vi.spyOn(service.app.get(CampaignQueue), 'run');
  const replies = await Promise.all(Array.from({ length: 20 }, (_, n) => madeUp(n).send(note('Guess'))));
  for (const reply of replies) expectProblem(reply, 401, 'unauthenticated');
  expect(run).not.toHaveBeenCalled();
});

it('checks a campaign twice for any crowd, the second time after the last has come', async () => {
  const page = vi.spyOn(service.app.get(EventLog), 'page');
  await Promise.all(Array.from({ length: 1500 }, () => service.app.get(StateCache).current(gm.campaign)));
  expect(page).toHaveBeenCalledTimes(2);
});

it('takes a token that another instance has just issued, and then commands in one round trip', async () => {
  const table = await newCampaign(service);
  await table.do(note('Cached here'));
  const seat = (await table.via(other).seat('gm')).via(service);
  await seat.do(note('New here'));
  const append = vi.spyOn(service.app.get(EventLog), 'append');
  const page = vi.spyOn(service.app.get(EventLog), 'page');
  await seat.do(note('Known here'));
  expect([append, page].map(({ mock }) => mock.calls.length)).toEqual([1, 0]);
});

const move = { id: 'wait', name: 'Wait', dice: 'none', outcome: { text: 'Time passes.' } };
const pack = { id: 'idle', version: 1, name: 'Idle', moves: [move] };

it("has a GM's pack linted by the analysis threads, and a player's not at all", async () => {
  const ask = vi.spyOn(service.app.get(AnalysisPool), 'ask');
  const install = { type: 'pack.install', pack };
  expectProblem(await hog.send(install), 403, 'forbidden');
  expect((await gm.post('/dry-run', install)).body.accepted).toBe(true);
  await gm.do(install);
  expect(ask.mock.calls.map(([, topic]) => topic)).toEqual(['review', 'review']);
});

it.each([
  [administer, { type: 'campaign.create', name: 'Two', packs: [pack, { ...pack, id: 'other' }] }],
  [administer, { type: 'campaign.create', name: 'Bad', packs: [pack, { ...pack, moves: [move, move] }] }],
  [decide, { type: 'pack.install', pack: { ...pack, colour: 'red' } }],
])('judges packs that are linted elsewhere as the rules alone do', async (judge, command) => {
  const verdictBy = (book) =>
    judge(book, { seq: 0, state: emptyState }, { command, seat: gmSeat, chance: REHEARSAL_DICE });
  const verdict = await service.app.get(PackReviewer).judge({ party: 'admin', name: 'admin' }, verdictBy);
  expect(verdict).toEqual(verdictBy(rules));
});

it('does not keep the state that an open stream began with', async () => {
  // A spy keeps what it saw.
  vi.restoreAllMocks();
  const gm = await newCampaign(service);
  await gm.do({ type: 'scene.end' });
  const first = new WeakRef(service.app.get(StateCache).lastKnown(gm.campaign)!.state);
  const stream = await openStream(gm);
  for (let scenes = 0; scenes < 3; scenes++) await stream.upTo((await gm.do({ type: 'scene.end' })).seq);

  collectGarbage();
  expect(first.deref() === undefined).toBe(true);
});

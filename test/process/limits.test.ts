import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { emptyState } from '../../machines/campaign/evolve.js';
import { headerFor } from '../../src/log/export/write-export.js';
import { chain, NO_HASH } from '../../src/log/chain.js';
import { gm as gmSeat } from '../random/campaign.js';
import { choose, declare, roll } from '../support/academy.js';
import { ADMIN_KEY, newCampaign, note, type Reply } from '../support/api.js';
import { fileOf, heirOf, importInto } from '../support/exports.js';
import { given } from '../support/given.js';
import { heavyNote, heldBytes, leftUnread, sentSlowly } from '../support/hogs.js';
import { serve } from '../support/process.js';

const MIB = 2 ** 20;

function smallServer() {
  const folder = mkdtempSync(join(tmpdir(), 'tablelog-limits-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const NODE_OPTIONS = '--max-old-space-size=128';
  return serve({ TABLELOG_DATA: folder, TABLELOG_ADMIN_KEY: ADMIN_KEY, NODE_OPTIONS }).started();
}

const nested = (levels: number) => '['.repeat(levels) + ']'.repeat(levels);
const times = (count: number, item: unknown) => Array(count).fill(item);

function withAttributes(count: number) {
  const entries = Array.from({ length: count }, (_, index) => [`k${index.toString(36)}`, {}]);
  return { type: 'character.add', name: 'Ada', attributes: Object.fromEntries(entries) };
}

it('refuses input past each limit in a small heap, and plays on', { timeout: 180_000 }, async () => {
  const server = await smallServer();
  const gm = await newCampaign(server);
  const header = headerFor(gmSeat, { seq: 1, hash: NO_HASH, state: emptyState });
  const imported = (file: string | Buffer) => importInto(server, file);
  const offer = { type: 'move.offer', flow: 'm', options: times(200, { effects: times(140, {}) }) };

  const cases: [string, () => Promise<Reply>, number, RegExp][] = [
    ['an endless line', () => imported(Buffer.alloc(140 * MIB, 'Ā')), 400, /line 1: .*memory/],
    ['a deep line', () => imported(nested(2 * MIB)), 400, /line 1: .*memory/],
    ['a line of many values', () => imported(JSON.stringify(times(MIB, {}))), 400, /line 1: .*memory/],
    [
      'a header of many faults',
      () => imported(fileOf([{ ...header, packs: times(40_000, {}) }])),
      400,
      /packs/,
    ],
    [
      'an event of many faults',
      () => imported(fileOf([header, { seq: 1, characters: times(85_000, {}) }])),
      400,
      /line 2.*schema/,
    ],
    ['a huge body', () => gm.send(Buffer.alloc(MIB + 1, ' ')), 413, /at most/],
    ['a body of many values', () => gm.send(withAttributes(85_000)), 413, /values/],
    ['a body of many faults', () => gm.send(withAttributes(29_000)), 400, /attributes/],
    ['a deep body', () => gm.send(nested(20_000)), 400, /32 levels/],
    ['a long list', () => gm.send({ type: 'gm.apply', reason: 'x', effects: times(20_000, {}) }), 400, /200/],
    ['many long lists', () => gm.send(offer), 400, /options/],
    [
      'a long scenario',
      () => gm.post('/simulations', { scenario: { steps: times(20_000, {}) } }),
      400,
      /1000/,
    ],
    ['a huge pack', () => gm.post('/packs', Buffer.alloc(140 * MIB, 'x')), 413, /256 KB/],
    ['a deep pack', () => gm.post('/packs', nested(100_000)), 400, /too deeply/],
    ['a pack of many values', () => gm.post('/packs', JSON.stringify(times(100_000, 1))), 400, /too many/],
  ];
  for (const [name, send, status, detail] of cases) {
    const seq = await gm.seq();
    expect((await send()).body, name).toMatchObject({ status, detail: expect.stringMatching(detail) });
    expect((await gm.do(note(name))).events[0].seq, name).toBe(seq + 1);
  }
});

it('outlives a seat that reads nothing and sends slowly, in a small heap', { timeout: 180_000 }, async () => {
  const server = await smallServer();
  const gm = await newCampaign(server);
  const hog = await gm.player('ada');
  for (let notes = 0; notes < 100; notes++) await hog.do(heavyNote);
  const before = (await gm.seq()) + 1;

  const paths = ['/events?limit=1000', `/replay?limit=200&before=${before}`, '/export', '/stream'];
  await Promise.all(paths.flatMap((path) => times(20, path).map(() => leftUnread(hog, path, 2))));
  await Promise.all(times(150, 0).map(() => sentSlowly(hog, MIB - 1)));

  // An eighth of the heap, which is the old space and up to 48 MB of the young.
  expect(await heldBytes(server)).toBeLessThanOrEqual(22 * MIB);
  await gm.do(heavyNote);
  for (const path of ['/events?limit=1000', '/export', '/audit', '/recap', '/usage'])
    expect((await gm.get(path)).status, path).toBe(200);
});

const moves = times(200, 0).map((_, n) => ({
  id: `m${n}`,
  name: 'Wait',
  dice: 'none',
  outcome: { text: 'Time passes.' },
}));
const largePack = { id: 'large', version: 1, name: 'Large', moves };

function longExport(events: number) {
  const story = given({ type: 'character.add', id: 'ada', name: 'Ada' });
  while (story.position.seq < events) story.when(declare('force-your-way'), roll(3, 4), choose('wound'));
  const entries = chain(NO_HASH, story.log, new Date(0));
  const header = headerFor(gmSeat, { ...story.position, hash: entries.at(-1)!.hash });
  return fileOf([header, ...entries.map(({ event, salt, hash }) => ({ ...event, salt, hash }))]);
}

it("finishes one table's commands while another's heavy request runs", { timeout: 180_000 }, async () => {
  const file = longExport(10_000);
  const server = await smallServer();
  const other = await newCampaign(server);

  async function besidePlay(name: string, request: Promise<Reply>) {
    let [running, finished] = [true, 0];
    const reply = request.finally(() => (running = false));
    for (; running; finished += Number(running)) await other.do(note(name));
    expect((await reply).status, name).toBeLessThan(300);
    // One or two could have got in before the heavy work began.
    expect(finished, name).toBeGreaterThan(4);
    return reply;
  }

  const long = heirOf(server, await besidePlay('import', importInto(server, file)));
  for (const path of ['/export', '/audit', '/usage', '/recap?session=1'])
    await besidePlay(path, long.get(path));
  await besidePlay('fork', long.post('/forks', { at: 10_000 }));
  const install = { type: 'pack.install', pack: largePack };
  await besidePlay('pack.install', long.send(install));
  await besidePlay('simulation', long.post('/simulations', { move: 'force-your-way', runs: 200 }));
});

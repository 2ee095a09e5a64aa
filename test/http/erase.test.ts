import { describe, expect, it, vi } from 'vitest';
import { digestOf } from '../../src/log/chain.js';
import { EventLog } from '../../src/log/event-log.js';
import { newCampaign, note, type SeatApi } from '../support/api.js';
import {
  exportOf,
  fileOf,
  forceRoll,
  heirOf,
  importInto,
  linesOf,
  rechained,
  verified,
} from '../support/exports.js';
import { startService } from '../support/service.js';

const service = await startService();
const other = await startService();
const { database } = service;

const WORDS = 'Ring xyzzy on Friday';
const KEY = { 'idempotency-key': 'once' };
const erase = (...seqs: number[]) => ({ type: 'history.erase', seqs });

async function rowsOf({ campaign }: SeatApi) {
  const read = (table: string) => database.query(`SELECT * FROM ${table} WHERE campaign_id = $1`, [campaign]);
  return {
    events: await read('events'),
    commands: await read('commands'),
    snapshots: await read('snapshots'),
  };
}

/** A player's note, and a whisper with a hidden hearer, both erased after a roll. */
async function erasedCampaign() {
  const gm = await newCampaign(service);
  const [ada, bo] = [await gm.player('ada'), await gm.player('bo')];
  await gm.do({ type: 'character.add', id: 'lurker', name: 'The Lurker', hidden: true });
  const noted = await ada.do({ ...note(WORDS), meta: { said: WORDS } }, KEY);
  const whispered = await gm.do({ ...note(WORDS), to: ['ada', 'lurker'] });
  await forceRoll(gm, 'ada', 'shove');
  const before = await exportOf(gm);
  await ada.via(other).read('/events');
  await ada.do(erase(noted.seq));
  await gm.do(erase(whispered.seq));
  return { gm, ada, bo, noted, whispered, before };
}

const { gm, ada, bo, noted, whispered, before } = await erasedCampaign();
const file = await exportOf(gm);

describe('an erased note', () => {
  it('is gone from the database, with the salts and the fingerprint that would confirm a guess', async () => {
    const rows = await rowsOf(gm);
    const salts = linesOf(before).flatMap(({ command, salt }) => (command?.type === 'note.add' ? salt : []));
    expect(salts).toHaveLength(5);
    for (const trace of ['xyzzy', ...salts]) expect(JSON.stringify(rows)).not.toContain(trace);
    expect(rows.commands.filter((row) => row.idempotency_key)).toMatchObject([{ fingerprint: null }]);
  });

  it('is gone from every route, on every instance', async () => {
    const paths = [
      '/events',
      '/replay',
      '/recap',
      '/export',
      '/actions?detail=true',
      `/state?at=${noted.seq}`,
    ];
    for (const seat of [gm, ada, gm.via(other), ada.via(other)]) {
      for (const path of paths) {
        const { status, text } = await seat.get(path);
        expect([status, text.includes('xyzzy')], path).toEqual([200, false]);
      }
    }
    expect((await gm.read('/events?search=xyzzy')).events).toEqual([]);
    expect((await ada.read('/events?kind=note')).events.map(({ text }) => text)).toEqual([
      'This note has been erased.',
      "GM's whisper to ada has been erased.",
    ]);
  });

  it('is not written again by a retry, nor brought back by a rewind', async () => {
    const { gm, ada, noted } = await erasedCampaign();
    expect(await ada.do({ ...note(WORDS), meta: { said: WORDS } }, KEY)).toMatchObject({ seq: noted.seq });
    await gm.do({ type: 'history.rewind', to: noted.seq });
    expect(await exportOf(gm)).not.toContain('xyzzy');
  });

  it("keeps every hash, so that each seat's export passes through one noted before", async () => {
    const [{ head }] = linesOf(before);
    for (const [seat, erased] of [
      [gm, 3],
      [ada, 2],
      [bo, 1],
    ] as const)
      expect(await verified(await exportOf(seat), head.hash)).toMatchObject({ notedAt: head.seq, erased });
    expect(await exportOf(ada)).not.toContain('urker');
  });

  it('imports, and is exported again as it was', async () => {
    const again = await exportOf(heirOf(service, await importInto(service, file)));
    expect(linesOf(again).slice(1, linesOf(file).length)).toEqual(linesOf(file).slice(1));
  });

  it('stays erased in a fork of a moment before the erasure, whose own export holds', async () => {
    const fork = heirOf(service, await gm.post('/forks', { at: whispered.seq }));
    const forked = await exportOf(fork);
    expect(forked).not.toContain('xyzzy');
    expect(await verified(forked)).toMatchObject({ erased: 3 });
    heirOf(service, await importInto(service, forked));
  });

  it('fails an export that it overtakes, which could not be verified', async () => {
    const gm = await newCampaign(service);
    const { seq } = await gm.do(note(WORDS));
    const log = service.app.get(EventLog);
    const page = log.page.bind(log);
    vi.spyOn(log, 'page').mockImplementation(async (campaign, span, way) => {
      if (span.firstSeq === 1) await gm.via(other).do(erase(seq));
      return page(campaign, span, way);
    });
    await expect(exportOf(gm)).rejects.toThrow();
  });
});

describe('a forged erasure', () => {
  const roll = linesOf(file).find(({ type }) => type === 'dice.rolled').seq;
  const blanked = ({ salt, hash, ...event }, change: object) => ({
    ...event,
    ...change,
    digest: digestOf(salt, event),
    hash,
  });

  it.each<[string, (lines: ReturnType<typeof linesOf>) => unknown, RegExp]>([
    ['new words', (lines) => (lines[noted.seq].data.text = 'I resign'), /no words/],
    ['another time', (lines) => (lines[noted.seq].at = '2020-01-01T00:00:00.000Z'), /altered since/],
    ['another hearer', (lines) => (lines[whispered.seq].data.to = ['bo']), /altered since/],
    ['a roll under its digest', (lines) => (lines[roll] = blanked(lines[roll], {})), /no words/],
    [
      'a note in the place of a roll',
      (lines) =>
        (lines[roll] = blanked(lines[roll], { type: 'note.added', data: { text: '', erased: true } })),
      /no words/,
    ],
    [
      'no event that names it',
      (lines) => {
        const last = lines.at(-1).command.firstSeq - 1;
        lines.length = last + 1;
        lines[0].head = { seq: last, hash: lines[last].hash };
      },
      /no later history.erased/,
    ],
  ])('with %s is neither verified nor imported', async (_name, change, fault) => {
    const lines = linesOf(file);
    change(lines);
    await expect(verified(fileOf(lines))).rejects.toThrow(fault);
    expect((await importInto(service, fileOf(lines))).body.detail).toMatch(fault);
  });

  it('of a note that still has its words is refused', async () => {
    const lines = linesOf(file);
    lines[noted.seq] = linesOf(before)[noted.seq];
    await expect(verified(rechained(lines))).rejects.toThrow('not an erased note');
  });
});

describe('the database', () => {
  const rewrite = ({ campaign }: SeatApi, seq: number, event: object, digest: string) =>
    database.query(
      `UPDATE events SET event = $3, salt = '', digest = $4 WHERE campaign_id = $1 AND seq = $2`,
      [campaign, seq, JSON.stringify(event), digest],
    );

  it('refuses to erase a note that no erasure names, or to drop its fingerprint', async () => {
    const gm = await newCampaign(service);
    const { seq } = await gm.do(note(WORDS), KEY);
    const { salt, hash, ...event } = linesOf(await exportOf(gm))[seq];
    const blank = { ...event, data: { text: '', erased: true } };
    await expect(rewrite(gm, seq, blank, digestOf(salt, event))).rejects.toThrow('append-only');
    await expect(
      database.query(
        'UPDATE commands SET fingerprint = NULL WHERE campaign_id = $1 AND idempotency_key = $2',
        [gm.campaign, 'once'],
      ),
    ).rejects.toThrow('append-only');
  });

  it('refuses to change an erased note again', async () => {
    const { digest, hash, ...event } = linesOf(file)[whispered.seq];
    await expect(rewrite(gm, event.seq, { ...event, data: { text: 'I resign' } }, digest)).rejects.toThrow(
      'append-only',
    );
    await expect(rewrite(gm, event.seq, event, hash)).rejects.toThrow('append-only');
  });
});

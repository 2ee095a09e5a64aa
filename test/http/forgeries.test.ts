import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { expectProblem, newCampaign, note } from '../support/api.js';
import {
  exportOf,
  forceRoll,
  forged,
  importInto,
  linesOf,
  playedCampaign,
  verified,
} from '../support/exports.js';
import { startService } from '../support/service.js';

const service = await startService();
const { gm, ada } = await playedCampaign(service);
const { seq: afterSecret } = await gm.do(note('Unseen', true));
await gm.do(note('Taken back'));
await gm.do({ type: 'history.rewind', to: afterSecret });
const [file, theirs] = [await exportOf(gm), await exportOf(ada)];

const lastOf = (type: string, text = file) => linesOf(text).findLast((line) => line.type === type);
const changed = (type: string, change, text = file) => forged(text, lastOf(type, text).seq, change).file;
const enter = (event) =>
  (event.data = { source: 'entered', dice: event.data.dice.map(({ sides, value }) => ({ sides, value })) });

describe('the audit and an import', () => {
  const rewind = lastOf('history.rewound');
  const rewoundTo = (to: number) => changed('history.rewound', ({ data }) => (data.to = to));

  it('take a rewind to the end of a hidden command', async () => {
    expect((await verified(theirs)).head.seq).toBe(rewind.seq);
    expect((await importInto(service, file)).status).toBe(201);
  });

  it.each([
    ['a rewind to long before the log', rewoundTo(-1e15), /"data.to" is not the end of an earlier command/],
    ['a rewind to 0', rewoundTo(0), /data.to/],
    ['a rewind to the future', rewoundTo(1e9), /data.to/],
    ['a rewind to itself', rewoundTo(rewind.seq), /data.to/],
    ['a rewind into a command', rewoundTo(afterSecret - 1), /data.to/],
    [
      'a restored roll from nowhere',
      forged(file, 'history.restored', ({ data }) => (data.roll.before = -1)).file,
      /roll.before/,
    ],
    ['a session out of turn', changed('session.opened', ({ data }) => (data.number = 7)), /Session 7 opens/],
    [
      'the end of another session',
      changed('session.ended', ({ data }) => (data.number = 7)),
      /Session 7 ends/,
    ],
    [
      'no next session',
      changed('session.opened', (e) => Object.assign(e, { type: 'note.added', data: { text: 'x' } })),
      /no session open/,
    ],
    [
      'a key twice in an event',
      file.replace('"data":{"text":', '"data":{"text":"FORGED","text":'),
      /"text" is twice/,
    ],
    ['a key twice in the header', file.replace('{', '{"version":9,'), /^line 1: .*"version" is twice/],
  ])('refuse %s', async (_name, bad, reason) => {
    await expect(verified(bad)).rejects.toThrow(reason);
    expectProblem(await importInto(service, bad), 400, 'invalid', reason);
  });
});

describe('an import', () => {
  const stored = readFileSync('test/stored/every-event-1.jsonl', 'utf8');

  // A fork or a rewind can go back to any command, so it is not enough that the log ends well.
  it.each([
    ['a move that no pack has', 'move.declared', ({ data }) => (data.move = 'ghost'), /no move "ghost"/],
    ['a pack that is not in play', 'move.declared', ({ data }) => (data.pack.id = 'ghost'), /pack "ghost"/],
    ['a warrior with no sheet', 'essence.joined', ({ data }) => (data.character = 'ghost'), /"ghost"/],
    ['a deck of less than no cards', 'mana.deckSet', ({ data }) => (data.deck.B = -1), /deck.B/],
    ['a deck of endless cards', 'mana.deckSet', ({ data }) => (data.deck.B = 2 ** 40), /deck.B/],
  ])('refuses %s at the command that brings it', async (_name, type, change, reason) => {
    const bad = forged(stored, type, change);
    const reply = await importInto(service, bad.file);
    expectProblem(reply, 400, 'invalid', reason);
    const named = Number(/seq (\d+)/.exec(reply.body.detail)![1]);
    expect(named).toBeLessThanOrEqual(linesOf(stored)[bad.seq].command.lastSeq);
  });
});

describe('the audit', () => {
  it('names a secret seed that was replaced', async () => {
    const bad = forged(file, 'seed.revealed', (e) =>
      Object.assign(e, { type: 'note.added', data: { text: 'x' } }),
    );
    await expect(verified(bad.file)).rejects.toMatchObject({
      seq: bad.seq,
      reason: expect.stringContaining('seed.revealed'),
    });
  });

  it('takes no entered roll where the server rolls', async () => {
    for (const text of [file, theirs])
      await expect(verified(changed('dice.rolled', enter, text))).rejects.toThrow(/dice are "server"/);
  });

  it("follows the campaign's dice through changes and rewinds", async () => {
    const host = await newCampaign(service);
    const seats = [host, await host.player('ada')];
    const onServer = await host.seq();
    const { seq: atTable } = await host.do({ type: 'campaign.configure', dice: 'table' });
    await host.do({ type: 'campaign.configure', dice: 'server' });
    await host.do({ type: 'history.rewind', to: atTable });
    await host.do({ type: 'move.declare', flow: 'a', character: 'ada', move: 'force-your-way' });
    await host.do({ type: 'move.roll', flow: 'a', dice: [3, 4] });
    await host.do({ type: 'history.rewind', to: onServer });
    await forceRoll(host, 'ada', 'b');
    for (const seat of seats) {
      const text = await exportOf(seat);
      expect((await verified(text)).rolls.unchecked).toMatchObject([
        { why: 'open-session' },
        { why: 'entered' },
      ]);
      await expect(verified(changed('dice.rolled', enter, text))).rejects.toThrow(/dice are "server"/);
    }
  });
});

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ADMIN_KEY, Api, newCampaign, note, type SeatApi } from '../support/api.js';
import {
  exportOf,
  fileOf,
  forceRoll,
  forged,
  heirOf,
  importInto,
  linesOf,
  rechained,
  verified,
} from '../support/exports.js';
import { startService } from '../support/service.js';

const service = await startService();
const other = await startService();

const undo = { type: 'history.undo' };
const redo = { type: 'history.redo' };
const rewind = (to?: number) => ({ type: 'history.rewind', to });
const wound = (reason: string, to = 'ada') => ({
  type: 'gm.apply',
  effects: [{ type: 'wound', to }],
  reason,
});
const plusOne = (flow: string) => ({
  type: 'move.amend',
  flow,
  modifiers: [{ value: 1, reason: 'A lever' }],
});

const woundsAt = async (gm: SeatApi) => (await gm.read('/state')).state.characters.ada.wounds;
const fork = async (gm: SeatApi, name?: string) =>
  heirOf(service, await gm.post('/forks', { at: await gm.seq(), name }));

/** Each step by the reason in its brackets, or else by its whole sentence. */
async function preview(seat: SeatApi, command: object) {
  const { takenBack, restored } = (await seat.post('/dry-run', command)).body;
  return [takenBack, restored].map((steps) => steps.map(({ text }) => /\((.*)\)/.exec(text)?.[1] ?? text));
}

describe('a dry run', () => {
  it('lists the steps that go and those that return, without the seat changes', async () => {
    const gm = await newCampaign(service);
    await gm.player('ada');
    const start = await gm.seq();
    await gm.do(wound('one'));
    const two = await gm.do(wound('two'));
    await gm.seat('spectator');
    expect(await preview(gm, undo)).toEqual([['two'], []]);
    expect(await preview(gm, rewind(start))).toEqual([['one', 'two'], []]);

    await gm.do(undo);
    await gm.via(other).do(undo);
    expect(await preview(gm, redo)).toEqual([[], ['one']]);
    expect(await preview(gm, rewind())).toEqual([[], ['one']]);
    await gm.do(wound('three'));
    expect(await preview(gm, rewind(two.seq))).toEqual([['three'], ['one', 'two']]);
    expect((await gm.post('/dry-run', note('Rain'))).body).not.toHaveProperty('takenBack');
  });

  it('gives the latest hundred of a long list', async () => {
    const gm = await newCampaign(service);
    const start = await gm.seq();
    for (let count = 1; count <= 101; count++) await gm.do(note(`Day ${count}`));
    const { takenBack, more } = (await gm.post('/dry-run', rewind(start))).body;
    expect([takenBack.length, takenBack[0].text, more]).toEqual([100, 'Note: Day 2.', true]);
  });
});

describe('a late amendment', () => {
  it('leaves notes and plain dice standing, revives none that was undone, and passes the audit', async () => {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    const rolled = await forceRoll(gm, 'ada', 'shove');
    await ada.do(note('Kept'));
    await ada.do({ type: 'dice.roll', formula: '3d20' });
    await ada.do(note('Undone'));
    await ada.do(undo);
    await gm.do(plusOne('shove'));

    const { steps } = await ada.read(`/replay?after=${rolled.events[0].seq - 1}`);
    const playOf = (rewound: boolean) =>
      steps.filter((step) => step.rewound === rewound).map(({ type }) => type);
    expect(playOf(false)).toEqual(['note.add', 'dice.roll', 'move.amend']);
    expect(steps.find(({ text }) => text.includes('Undone')).rewound).toBe(true);
    await gm.do({ type: 'session.end' });
    expect((await verified(await exportOf(ada))).rolls.recomputed).toBe(2);
  });

  it('passes the audit when a later roll was undone first', async () => {
    const gm = await newCampaign(service, { dice: 'table' });
    await gm.player('ada');
    for (const [flow, dice] of [
      ['shove', [1, 2]],
      ['again', [3, 4]],
    ]) {
      await gm.do({ type: 'move.declare', flow, character: 'ada', move: 'force-your-way' });
      await gm.do({ type: 'move.roll', flow, dice });
      if (flow === 'shove') await gm.do({ type: 'move.narrate', flow, text: 'It holds.' });
    }
    await gm.do(undo);
    await gm.do(undo);
    await gm.do(plusOne('shove'));
    const file = await exportOf(gm);
    await verified(file);
    const { seq } = linesOf(file).findLast(({ type }) => type === 'move.rolled');
    const other = forged(file, seq, ({ data }) =>
      Object.assign(data, { dice: [3, 4], kept: [3, 4], total: 8 }),
    );
    await expect(verified(other.file)).rejects.toThrow('but 1, 2');
  });
});

describe('a copy', () => {
  it("undoes and redoes its original's play, and a fork keeps its name", async () => {
    const gm = await newCampaign(service);
    await gm.player('ada');
    await gm.do(wound('one'));
    await gm.do(wound('two'));
    await gm.do(undo);
    const forked = await fork(gm, 'What if');
    const imported = heirOf(service, await importInto(service, await exportOf(forked)));
    for (const copy of [forked, imported]) {
      await copy.do(redo);
      expect(await woundsAt(copy)).toBe(2);
      await copy.do(undo);
      await copy.do(undo);
      expect((await copy.read('/state')).state).toMatchObject({
        name: 'What if',
        characters: { ada: { wounds: 0 } },
      });
      await copy.do({ type: 'campaign.configure', name: 'A slip' });
      await copy.do(undo);
      expect((await copy.read('/state')).state.name).toBe('What if');
    }
  });

  it('is told from its original in the list', async () => {
    const gm = await newCampaign(service);
    const seq = await gm.seq();
    const forked = await fork(gm);
    const imported = heirOf(service, await importInto(service, await exportOf(gm)));
    await forked.do(rewind(seq));
    const { campaigns } = (await new Api(service.url, ADMIN_KEY).get(`/v1/campaigns?after=${gm.campaign}`))
      .body;
    const originOf = ({ campaign }: SeatApi) => campaigns.find(({ id }) => id === campaign).origin;
    expect(originOf(forked)).toEqual({ way: 'fork', name: 'The academy gate', seq, campaign: gm.campaign });
    expect(originOf(imported)).toEqual({ way: 'import', name: 'The academy gate', seq });
  });

  it('is refused if its trail leads into the middle of a command', async () => {
    const gm = await newCampaign(service);
    await gm.do(note('Rain'));
    await gm.do(undo);
    const { file } = forged(await exportOf(gm), 'history.restored', ({ data }) => data.trail.redo.to--);
    expect((await importInto(service, file)).body.detail).toContain('data.trail.redo.to');
  });
});

describe('rewinds that release 0.1.0 stored', () => {
  it('are walked past, and the last can be redone', async () => {
    const gm = await newCampaign(service);
    await gm.player('ada');
    for (const command of [wound('one'), wound('two'), wound('three'), rewind(), wound('four'), rewind()])
      await gm.do(command);
    const lines = linesOf(await exportOf(gm));
    for (const { data } of lines.slice(1)) for (const field of ['trail', 'what']) delete data[field];
    const [back, forth] = [
      await importInto(service, rechained(lines)),
      await importInto(service, fileOf(lines)),
    ];

    const undoing = heirOf(service, back);
    for (const wounds of [1, 0]) {
      await undoing.do(undo);
      expect(await woundsAt(undoing)).toBe(wounds);
    }
    const redoing = heirOf(service, forth);
    for (const [command, wounds] of [
      [redo, 3],
      [undo, 2],
      [undo, 1],
    ] as const) {
      await redoing.do(command);
      expect(await woundsAt(redoing)).toBe(wounds);
    }
  });

  it('are followed in a real log, whose first rewind went to the beginning', async () => {
    const lines = linesOf(readFileSync(new URL('../stored/every-event-1.jsonl', import.meta.url), 'utf8'));
    const { seq } = lines.find(({ data }) => data?.kind === 'rewind');
    const { lastSeq } = lines[seq + 1].command;
    const header = { ...lines[0], head: { seq: lastSeq, hash: lines[lastSeq].hash } };
    const gm = heirOf(service, await importInto(service, fileOf([header, ...lines.slice(1, lastSeq + 1)])));
    const { state } = await gm.read('/state');
    await gm.do(undo);
    expect((await gm.send(undo)).body.detail).toContain('no play left');
    await gm.do(redo);
    expect((await gm.read('/state')).state).toEqual(state);
  });
});

import { describe, expect, it } from 'vitest';
import { play } from '../../src/tools/scenario/play.js';
import { scenarioOf } from '../../src/tools/scenario/scenario.js';
import { onServer } from '../../src/tools/scenario/http-driver.js';
import { readYamlFile } from '../../src/tools/yaml/yaml-file.js';
import { ADMIN_KEY, Api, newCampaign } from '../support/api.js';
import { exportOf, forged, linesOf, playedCampaign, verified } from '../support/exports.js';
import { startService } from '../support/service.js';

const service = await startService();
const { gm, ada } = await playedCampaign(service);
const files = { gm: await exportOf(gm), player: await exportOf(ada) };
const rolls = linesOf(files.gm).filter(({ type }) => type === 'dice.rolled');
const stillOpen = { session: 2, why: 'open-session', seqs: [rolls[2].seq] };
const turned = (face: number) => (face % 6) + 1;

describe('the audit', () => {
  it("recomputes a finished session's rolls, as far as the seat saw them", async () => {
    expect(await verified(files.gm)).toMatchObject({
      hidden: 0,
      rolls: { recomputed: 2, unchecked: [stillOpen] },
    });
    expect((await verified(files.player)).rolls).toEqual({ recomputed: 1, unchecked: [stillOpen] });
  });

  it('is the same on the server, for each seat', async () => {
    const { head, hidden } = await verified(files.player);
    expect((await ada.get(`/audit?head=${rolls[0].hash}`)).body).toEqual({
      ok: true,
      head,
      hidden,
      notedAt: rolls[0].seq,
      dice: [expect.stringContaining('1 server roll.'), expect.stringContaining('still open')],
    });
    expect((await gm.get(`/audit?head=${'0'.repeat(64)}`)).body).toEqual({
      ok: false,
      fault: { reason: expect.stringContaining('No event has the hash') },
    });
  });

  it('lists entered dice as beyond it', async () => {
    const table = await newCampaign(service, { dice: 'table' });
    await table.player('ada');
    await table.do({ type: 'move.declare', flow: 'shove', character: 'ada', move: 'force-your-way' });
    await table.do({ type: 'move.roll', flow: 'shove', dice: [3, 4] });
    expect((await verified(await exportOf(table))).rolls.unchecked).toMatchObject([{ why: 'entered' }]);
  });

  it("holds a fight's results to their dice too", async () => {
    const fight = scenarioOf(await readYamlFile('examples/three-rounds-at-the-gate.yaml'));
    const { origin } = await play(fight, onServer(service.url, ADMIN_KEY));
    const { text: file } = await new Api(origin.url, origin.token).get('/export');
    await verified(file);
    const { file: bad, seq } = forged(file, 'combat.rolled', ({ data }) => data.die++);
    await expect(verified(bad)).rejects.toMatchObject({ seq, reason: expect.stringContaining('fell') });
  });

  it('follows dice for amounts through a late amendment', async () => {
    const outcome = { text: 'Ow.', effects: [{ type: 'wound', amount: 'd2' }] };
    const move = {
      ...{ id: 'leap', name: 'Leap', cost: [{ type: 'lose', resource: 'coin', amount: 'd4' }] },
      outcomes: { strong: outcome, mixed: outcome, miss: outcome },
    };
    const packs = [{ id: 'own', version: 1, name: 'Our own', resources: { coin: {} }, moves: [move] }];
    const table = await newCampaign(service, { packs });
    await table.player('ada');
    await table.do({ type: 'move.declare', flow: 'leap', character: 'ada', move: 'leap' });
    await table.do({ type: 'move.roll', flow: 'leap' });
    await table.do({ type: 'move.amend', flow: 'leap', modifiers: [{ value: 1, reason: 'Forgotten' }] });
    await table.do({ type: 'session.end' });
    // The move's dice fall once, and each of its two amounts twice.
    expect((await verified(await exportOf(table))).rolls).toEqual({ recomputed: 5, unchecked: [] });
  });

  it('sees a rewritten log only by a hash that was noted', async () => {
    const { hash, seq } = rolls[0];
    expect((await verified(files.player, hash)).notedAt).toBe(seq);
    const { file } = forged(files.gm, 'note.added', (event) => (event.data.text = 'It was the cook.'));
    expect((await verified(file)).head.seq).toBe(await gm.seq());
    await expect(verified(file, hash)).rejects.toThrow(/No event has the hash/);
  });
});

describe.each(Object.entries(files))("the audit of a %s's export", (_role, file) => {
  it('names a die that the seed does not give, though all that follows agrees with it', async () => {
    const lines = linesOf(file);
    let fudged = forged(
      file,
      'dice.rolled',
      ({ data }) => (data.dice[0].value = turned(data.dice[0].value)),
    ).file;
    for (const { seq } of lines.filter(({ type, flow }) => type === 'move.rolled' && flow === 'shove')) {
      fudged = forged(fudged, seq, ({ data }) => {
        data.total += turned(data.dice[0]) - data.dice[0];
        data.kept[0] = data.dice[0] = turned(data.dice[0]);
      }).file;
    }
    await expect(verified(fudged)).rejects.toMatchObject({
      seq: rolls[0].seq,
      reason: expect.stringContaining("the session's seed gives"),
    });
  });

  it.each([
    ['another seed', 'session.ended', ({ data }) => (data.seed = 'ab'.repeat(32)), /not the open seed/],
    ['a seed held back', 'session.ended', ({ data }) => delete data.seed, /without its seed/],
    ['a session out of turn', 'session.opened', ({ data }) => (data.number = 2), /Session 2 opens/],
    ['a skipped die', 'dice.rolled', ({ data }) => (data.dice[1].index = 2), /index 1/],
    ['the wrong seed', 'dice.rolled', ({ data }) => (data.seed = 'secret'), /open seed/],
    ['an endless die', 'dice.rolled', ({ data }) => (data.dice[0].sides = 2 ** 40), /No such die/],
    ['a result of other dice', 'move.rolled', ({ data }) => (data.dice[0] = turned(data.dice[0])), /fell/],
    ['a kept die that never fell', 'move.rolled', ({ data }) => (data.kept[0] = 7), /did not fall/],
    ['a wrong sum', 'move.rolled', ({ data }) => data.total++, /come to/],
  ])('names %s', async (_name, type, change, reason) => {
    const { file: bad, seq } = forged(file, type, change);
    await expect(verified(bad)).rejects.toMatchObject({
      seq,
      line: seq + 1,
      reason: expect.stringMatching(reason),
    });
  });

  it.each([
    [({ data }) => data.total++, /come to/],
    [({ data }) => (data.thrown = '4d8kh3 - 1d4'), /not for the dice/],
  ])('works a plain roll out again from its formula', async (change, reason) => {
    const gm = await newCampaign(service);
    await gm.do({ type: 'dice.roll', formula: '4d6kh3 - d4 * 2' });
    await gm.do({ type: 'session.end' });
    const honest = await exportOf(gm);
    expect((await verified(honest)).rolls.recomputed).toBe(1);
    await expect(verified(forged(honest, 'formula.rolled', change).file)).rejects.toThrow(reason);
  });
});

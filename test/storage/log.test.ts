import { createHash, createHmac } from 'node:crypto';
import { describe, expect, it, vi } from 'vitest';
import { emptyState, evolve } from '../../machines/campaign/evolve.js';
import { canonicalJson } from '../../src/log/chain.js';
import { EventLog } from '../../src/log/event-log.js';
import { StateCache } from '../../src/log/state-cache.js';
import { SNAPSHOT_EVERY } from '../../src/log/snapshots.js';
import { declareSpell, expectProblem, newCampaign, note, type SeatApi } from '../support/api.js';
import { watchStatements } from '../support/database.js';
import { startService } from '../support/service.js';

const service = await startService();
const { database, app } = service;

const entriesOf = ({ campaign }: SeatApi) =>
  app.get(EventLog).read(campaign, { firstSeq: 1, lastSeq: 10_000 });
const hex = (text: string) => Buffer.from(text, 'hex');
const sha256 = (...parts: Buffer[]) => createHash('sha256').update(Buffer.concat(parts)).digest();

describe('the log', () => {
  it('chains each event to the one before it, across commands', async () => {
    const gm = await newCampaign(service);
    await (await gm.player('ada')).do(declareSpell('ada', 'cast'));

    let before = Buffer.alloc(32);
    const hashes = (await entriesOf(gm)).map(({ event, salt }) => {
      before = sha256(before, sha256(hex(salt), Buffer.from(canonicalJson(event))));
      return before.toString('hex');
    });
    expect((await gm.events()).map(({ hash }) => hash)).toEqual(hashes);
  });

  it('takes an accepted command in one statement', async () => {
    const gm = await newCampaign(service);
    const { seq } = await gm.do(note('The cache is warm'));
    const statements = watchStatements();
    await gm.do(note('One trip'), { 'idempotency-key': 'one', 'if-match': `"${seq}"` });
    // The word to other instances follows the commit, and nothing waits for it.
    expect(statements().filter((sql) => !sql.includes('pg_notify'))).toHaveLength(1);
  });

  it.each([
    `UPDATE events SET hash = 'forged'`,
    'UPDATE commands SET last_seq = last_seq + 1',
    'DELETE FROM events',
    'DELETE FROM commands',
    'DELETE FROM campaigns',
    'TRUNCATE events',
    'TRUNCATE commands',
  ])('refuses %s', async (sql) => {
    await newCampaign(service);
    await expect(database.query(sql)).rejects.toThrow('append-only');
  });

  it('lets a whole campaign be erased, and leaves the others', async () => {
    const [erased, kept] = [await newCampaign(service), await newCampaign(service)];
    await erased.do(note('Cached'));
    await database.query('SELECT erase_campaign($1)', [erased.campaign]);

    expect(await entriesOf(erased)).toEqual([]);
    expectProblem(await erased.send(note('Anyone?')), 404, 'not-found');
    expect((await kept.send(note('Still here'))).status).toBe(200);
  });

  it('takes nothing from a cache that is ahead of it, as after a restore from backup', async () => {
    const gm = await newCampaign(service);
    const head = await app.get(StateCache).current(gm.campaign);
    app.get(StateCache).remember({ ...head, seq: head.seq + 10, hash: 'lost' });
    expect((await gm.do(note('No gap'))).events[0].seq).toBe(head.seq + 1);
  });
});

describe('snapshots', () => {
  it('change nothing that is read, and are made again when deleted or of another version', async () => {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    await ada.do(declareSpell('ada', 'cast'));
    let seq = 0;
    while (seq < 2.6 * SNAPSHOT_EVERY)
      ({ seq } = await gm.do({ type: 'campaign.configure', name: `At ${seq}` }));

    const sql = (text: string) => database.query(`${text} WHERE campaign_id = $1`, [gm.campaign]);
    const readCold = async () => {
      app.get(StateCache).forget(gm.campaign);
      return [(await gm.get('/state')).text, (await gm.get(`/state?at=${SNAPSHOT_EVERY + 10}`)).text];
    };
    const live = await app.get(StateCache).current(gm.campaign);
    const seen = await readCold();
    expect((await entriesOf(gm)).reduce((state, { event }) => evolve(state, event), emptyState)).toEqual(
      live.state,
    );
    expect((await app.get(StateCache).current(gm.campaign)).state).toEqual(live.state);

    for (const spoil of [`UPDATE snapshots SET state_version = -1, state = '{}'`, 'DELETE FROM snapshots']) {
      await sql(spoil);
      expect(await readCold()).toEqual(seen);
    }
    expect(await sql('SELECT seq FROM snapshots')).toHaveLength(2);

    const pages = vi.spyOn(app.get(EventLog), 'pages');
    await readCold();
    const foldsAreShort = pages.mock.calls.map(([, span]) => span.lastSeq - span.firstSeq < SNAPSHOT_EVERY);
    expect(foldsAreShort).toEqual([true, true]);
  });
});

describe('server dice', () => {
  it('can be recomputed from the seed that the end of the session reveals', async () => {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    await ada.do({ type: 'move.declare', flow: 'shove', character: 'ada', move: 'force-your-way' });
    const { events } = await ada.do({ type: 'move.roll', flow: 'shove' });
    const { command, data } = events.find(({ type }) => type === 'move.rolled');
    const duringPlay = JSON.stringify([await gm.events(), await gm.read('/state')]);

    await gm.do({ type: 'session.end' });
    const { seed } = (await ada.events()).find(({ type }) => type === 'session.ended').data;
    const die = (index: number) =>
      (createHmac('sha256', hex(seed)).update(`${command.firstSeq}:${index}:0`).digest().readUInt32BE() % 6) +
      1;

    expect(data.dice).toEqual([die(0), die(1)]);
    expect(duringPlay).toContain(sha256(hex(seed)).toString('hex'));
    expect(duringPlay).not.toContain(seed);
  });
});

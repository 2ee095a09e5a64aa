import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { EventLog } from '../../src/log/event-log.js';
import { PIECE, Sweeper } from '../../src/log/sweeper.js';
import { DatabaseAway } from '../../src/platform/database/database.js';
import { ADMIN_KEY, Api, expectProblem, newCampaign, note, type SeatApi } from '../support/api.js';
import { silent } from '../support/database.js';
import { startService } from '../support/service.js';

const [service, other] = [await startService(), await startService()];
const { database } = service;
const admin = new Api(`${service.url}/v1/campaigns`, ADMIN_KEY);
const query = database.query.bind(database);

/** Three pieces long, and cached by both instances. */
async function longCampaign() {
  const gm = await newCampaign(service);
  for (let seq = 0; seq <= 2 * PIECE;) ({ seq } = await gm.do(note('On and on')));
  await gm.via(other).read('/state');
  return gm;
}

async function rowsOf({ campaign }: SeatApi) {
  const count = async (rows: string) => (await query(`SELECT FROM ${rows} = $1`, [campaign])).length;
  const tables = ['events', 'commands', 'snapshots', 'tokens'];
  const [events, ...others] = await Promise.all(tables.map((table) => count(`${table} WHERE campaign_id`)));
  return { events, others: others.reduce((sum, rows) => sum + rows, await count('campaigns WHERE id')) };
}

/** Runs `between` after each statement that removes events. */
function afterEachPiece(between: () => Promise<unknown>) {
  return vi.spyOn(database, 'query').mockImplementation(async (sql, parameters) => {
    const rows = await query(sql, parameters);
    if (sql.includes('DELETE FROM events')) await between();
    return rows;
  });
}

async function expectGone(gm: SeatApi) {
  for (const seat of [gm, gm.via(other)]) {
    expectProblem(await seat.send(note('Anyone?')), 404, 'not-found');
    for (const path of ['/state', '/events', '/export', '/stream'])
      expectProblem(await seat.get(path), 404, 'not-found');
  }
  expectProblem(await admin.request('DELETE', `/${gm.campaign}`), 404, 'not-found');
  const log = service.app.get(EventLog);
  const start = { firstSeq: 1, lastSeq: 2 };
  expect(await log.read(gm.campaign, start)).toEqual([]);
  expect((await log.page(gm.campaign, start)).entries).toEqual([]);
  expect(await log.lastSeqs([gm.campaign])).toEqual([{ campaign: gm.campaign, seq: 0 }]);
}

describe('deleting a long campaign', () => {
  it('removes a piece at a time, and other tables play in between', async () => {
    const [doomed, playing] = [await longCampaign(), await newCampaign(service)];
    const { events } = await rowsOf(doomed);
    const left: number[] = [];
    afterEachPiece(async () => {
      await playing.do(note('Still here'));
      left.push((await rowsOf(doomed)).events);
    });

    expect((await admin.request('DELETE', `/${doomed.campaign}`)).status).toBe(204);
    expect(left).toEqual([events - PIECE, events - 2 * PIECE, 0]);
    expect(await rowsOf(doomed)).toEqual({ events: 0, others: 0 });
  });

  it('hides it before any row has gone, and the next start finishes what was cut short', async () => {
    const [before, doomed] = [await newCampaign(service), await longCampaign()];
    const whole = await rowsOf(doomed);
    vi.spyOn(service.app.get(Sweeper), 'sweep').mockResolvedValueOnce();
    expect((await admin.request('DELETE', `/${doomed.campaign}`)).status).toBe(204);
    await expectGone(doomed);
    expect((await admin.get(`?after=${before.campaign}`)).body.campaigns).toEqual([]);
    expect(await rowsOf(doomed)).toEqual(whole);

    const outage = afterEachPiece(() => Promise.reject(new DatabaseAway('Cut')));
    await service.app.get(Sweeper).sweep(doomed.campaign);
    outage.mockRestore();
    expect((await rowsOf(doomed)).events).toBe(whole.events - PIECE);
    await expectGone(doomed);

    const restarted = new Sweeper(database, silent);
    restarted.onModuleInit();
    onTestFinished(() => restarted.onModuleDestroy());
    await expect.poll(() => rowsOf(doomed), { timeout: 30_000 }).toEqual({ events: 0, others: 0 });
  });
});

describe('the mark of a deleted campaign', async () => {
  const [marked, kept] = [await newCampaign(service), await newCampaign(service)];
  afterAll(() => service.app.get(Sweeper).sweep(marked.campaign));

  it.each([
    ['UPDATE campaigns SET deleted_at = NULL WHERE id = $1', marked],
    [`UPDATE events SET hash = 'forged' WHERE campaign_id = $1`, marked],
    ['DELETE FROM events WHERE campaign_id = $1', kept],
    ['DELETE FROM commands WHERE campaign_id = $1', kept],
  ])('does not allow %s', async (sql, { campaign }) => {
    await query('UPDATE campaigns SET deleted_at = now() WHERE id = $1', [marked.campaign]);
    await expect(query(sql, [campaign])).rejects.toThrow('append-only');
  });
});

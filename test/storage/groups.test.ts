import pg from 'pg';
import { describe, expect, it, vi } from 'vitest';
import { decide } from '../../machines/campaign/decide.js';
import type { Decision } from '../../machines/campaign/decide.js';
import { chain } from '../../src/log/chain.js';
import { EventLog } from '../../src/log/event-log.js';
import { StateCache } from '../../src/log/state-cache.js';
import { builtInRules } from '../../src/log/built-in-rules.js';
import { newCampaign, note } from '../support/api.js';
import { serverUrl, watchStatements } from '../support/database.js';
import { startService } from '../support/service.js';

const APPENDS = /INSERT|append_commit/;

const [service, running] = [await startService(), await startService()];
const distributed = await service.database.isDistributed();
const log = service.app.get(EventLog);

/** A campaign, and a note that has been decided for it but not appended. */
async function readyToAppend(text: string) {
  const gm = await newCampaign(service);
  const head = await service.app.get(StateCache).current(gm.campaign);
  const [seat] = Object.values(head.state.seats);
  const { events } = decide(builtInRules(), head, {
    command: note(text),
    seat,
    chance: head.chance,
  }) as Decision;
  const entries = chain(head.hash, events, new Date());
  const notes = async () => (await gm.read('/events?kind=note')).events.map(({ data }) => data.text);
  return { gm, notes, commit: { campaign: gm.campaign, after: head, seat: seat.id, entries } };
}

describe('appends that are ready together', () => {
  it('share one statement unless the tables are distributed, and a conflict fails no other', async () => {
    const tables = await Promise.all(['a "b" \\ {c}', 'late', 'twin', 'gone', 'Tür 🎲'].map(readyToAppend));
    const [first, late, twin, gone, last] = tables;
    await late.gm.do(note('in first'));
    await log.erase(gone.gm.campaign);
    await twin.gm.do(note('keyed'), { 'idempotency-key': 'used' });
    const after = await service.app.get(StateCache).current(twin.gm.campaign);
    Object.assign(twin.commit, { after, idempotency: { key: 'used', fingerprint: '' } });

    const statements = watchStatements();
    const stored = await Promise.all(tables.map(({ commit }) => log.append(commit)));
    expect(stored).toEqual([true, false, false, false, true]);
    expect(statements().filter((sql) => APPENDS.test(sql))).toHaveLength(distributed ? tables.length : 1);
    expect(await Promise.all([first, late, twin, last].map(({ notes }) => notes()))).toEqual([
      ['a "b" \\ {c}'],
      ['in first'],
      ['keyed'],
      ['Tür 🎲'],
    ]);
  });

  it('outlive one that Postgres refuses', async () => {
    const [sound, faulty] = await Promise.all(['sound', 'faulty'].map(readyToAppend));
    faulty.commit.seat = 'no\0seat';
    const outcomes = await Promise.allSettled([faulty, sound].map(({ commit }) => log.append(commit)));
    expect(outcomes).toMatchObject([{ status: 'rejected' }, { value: true }]);
    expect([await sound.notes(), await faulty.notes()]).toEqual([['sound'], []]);
  });

  it.skipIf(distributed)('go alone from the moment that Citus refuses a group', async () => {
    const tables = await Promise.all(['a', 'b', 'c', 'd'].map(readyToAppend));
    const append = (some: typeof tables) =>
      Promise.all(some.map(({ commit }) => running.app.get(EventLog).append(commit)));
    vi.spyOn(service.database, 'use').mockImplementationOnce(() =>
      service.database.query(`DO $$ BEGIN RAISE feature_not_supported; END $$`),
    );
    expect(await append(tables.slice(0, 2))).toEqual([true, true]);

    const statements = watchStatements();
    expect(await append(tables.slice(2))).toEqual([true, true]);
    expect(statements().filter((sql) => sql.includes('append_commit'))).toHaveLength(2);
    expect(await Promise.all(tables.map(({ notes }) => notes()))).toEqual([['a'], ['b'], ['c'], ['d']]);
  });

  it.runIf(serverUrl)('do not wait for those whose places another transaction holds', async () => {
    const [free, ...held] = await Promise.all(['free', 'held', 'held', 'held'].map(readyToAppend));
    const other = new pg.Client(serverUrl);
    await other.connect();
    await other.query('BEGIN');

    // Two go alone, ahead of it, and the third in its group.
    const waiting = [];
    for (const { commit } of held) {
      await other.query(`INSERT INTO commands VALUES ($1, $2, $2, 'gm')`, [
        commit.campaign,
        commit.after.seq + 1,
      ]);
      waiting.push(log.append(commit));
    }
    expect(await log.append(free.commit)).toBe(true);
    await other.end();
    expect(await Promise.all(waiting)).toEqual([true, true, true]);
  });
});

import fs from 'node:fs';
import { once } from 'node:events';
import { request } from 'node:http';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { openEmbedded } from '../../src/platform/database/embedded/open-embedded.js';
import { VACUUM_EVERY_MS } from '../../src/platform/database/embedded/upkeep.js';
import { ADMIN_KEY, Api, declareSpell, newCampaign, note } from '../support/api.js';
import { silent } from '../support/database.js';
import { serve } from '../support/process.js';

// One folder for all, since making a database takes seconds.
const folder = fs.mkdtempSync(join(tmpdir(), 'tablelog ü '));
const settings = { TABLELOG_DATA: folder, TABLELOG_ADMIN_KEY: ADMIN_KEY };
afterAll(() => fs.rmSync(folder, { recursive: true, force: true }));

describe('embedded Postgres', () => {
  it('syncs to disk for every commit', async () => {
    const database = await openEmbedded(folder, silent);
    onTestFinished(() => database.close());
    await database.query('CREATE TABLE synced (n integer)');

    const sync = vi.spyOn(fs, 'fsyncSync');
    for (let n = 0; n < 10; n++) await database.query('INSERT INTO synced VALUES ($1)', [n]);
    expect(sync.mock.calls.length).toBeGreaterThanOrEqual(10);
  });

  it('uses the room of deleted rows again', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const database = await openEmbedded(folder, silent);
    onTestFinished(() => database.close());
    const room = `SELECT pg_relation_size('churn')::integer AS bytes`;
    // The clock runs on, since a turn that comes while other tables are still being vacuumed is skipped.
    const roomLater = () => {
      vi.advanceTimersByTime(VACUUM_EVERY_MS);
      return database.query(room);
    };
    await database.query('CREATE TABLE churn (n integer)');

    // The first vacuum of a table is due because it is the first, and the second for its dead rows.
    for (let round = 0; round < 2; round++) {
      await database.query('INSERT INTO churn SELECT generate_series(1, 1000)');
      await database.query('DELETE FROM churn');
      await database.query('SELECT pg_stat_force_next_flush()');
      expect(await database.query(room)).not.toEqual([{ bytes: 0 }]);
      await expect.poll(roomLater, { timeout: 10_000 }).toEqual([{ bytes: 0 }]);
    }
  });

  it('closes in the middle of a vacuum without a warning', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const warn = vi.spyOn(silent, 'warn');
    const database = await openEmbedded(folder, silent);
    await database.query('CREATE TABLE unvacuumed (n integer)');

    vi.advanceTimersByTime(VACUUM_EVERY_MS);
    await database.query('SELECT 1');
    await database.close();
    await new Promise(setImmediate);
    expect(warn).not.toHaveBeenCalled();
  });

  it('keeps the dice and the offers through a kill -9, and the move finishes', async () => {
    const first = await serve(settings).started();
    const gm = await newCampaign(first, { dice: 'table' });
    const ada = await gm.player('ada');
    const roll = [{ type: 'move.roll', flow: 'cast', dice: [3, 4] }, { 'idempotency-key': 'roll' }] as const;
    await ada.do(declareSpell('ada', 'cast'));
    await gm.do({
      type: 'move.check',
      flow: 'cast',
      stable: true,
      ruling: { baseCost: 1, highlyAmbitious: true },
    });
    const { events } = await ada.do(...roll);
    await gm.do({ type: 'move.offer', flow: 'cast', options: ['channel-strain', 'resonant-echo'] });
    const paths = ['/state', '/events', '/actions?waiting=true&detail=true'];
    const before = await Promise.all(paths.map((path) => ada.read(path)));
    await first.stop('SIGKILL');

    const again = ada.via(await serve(settings).started());
    expect(await Promise.all(paths.map((path) => again.read(path)))).toEqual(before);
    expect((await again.do(...roll)).events).toEqual(events);
    await again.do({ type: 'move.choose', flow: 'cast', options: ['channel-strain'] });
    const { state } = await again.read('/state');
    expect([state.flows, state.characters.ada.wounds]).toEqual([{}, 2]);
  });

  it('refuses a second process, and on SIGTERM finishes the request in hand', async () => {
    const server = await serve(settings).started();
    expect(await serve(settings).ended).toEqual({
      code: 1,
      stdout: '',
      stderr: `tablelog: Another Tablelog is using ${folder}. Stop it, or set TABLELOG_DATA to another folder.\n`,
    });

    const gm = await newCampaign(server);
    const headers = {
      authorization: `Bearer ${gm.token}`,
      'content-type': 'application/json',
      expect: '100-continue',
    };
    const inHand = request(`${gm.url}/commands`, { method: 'POST', headers });
    await once(inHand, 'continue');
    const stopped = server.stop('SIGTERM');
    await vi.waitFor(() => expect(fetch(`${server.url}/health/live`)).rejects.toThrow(), 30_000);

    const [response] = await once(inHand.end(JSON.stringify(note('Last words'))), 'response');
    expect([response.statusCode, response.headers.connection]).toEqual([200, 'close']);
    const { code, stdout, stderr } = await stopped;
    expect(code).toBe(0);
    expect(stdout + stderr).not.toContain(ADMIN_KEY);
    expect(
      stderr
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).msg)
        .at(-1),
    ).toBe('stopped');
  });

  it('makes an admin key once, shows it at each start, and never logs it', async () => {
    const first = await serve({ TABLELOG_DATA: folder }).started();
    const [, key] = /#admin=(\S+)/.exec(first.welcome)!;
    expect((await new Api(first.url, key).post('/v1/campaigns', { name: 'First' })).status).toBe(201);
    expect((await first.stop('SIGINT')).stderr).not.toContain(key);

    expect((await serve({ TABLELOG_DATA: folder }).started()).welcome).toContain(`#admin=${key}`);
  });

  it('is closed again when the port is taken', async () => {
    const holder = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void holder.close());
    await once(holder, 'listening');
    const PORT = String((holder.address() as AddressInfo).port);

    const { code, stderr } = await serve({ ...settings, PORT }).ended;
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/^tablelog: Port \d+ is taken.* set PORT.*\n$/),
    ]);
    expect(fs.existsSync(join(folder, 'postgres/postmaster.pid'))).toBe(false);
  });
});

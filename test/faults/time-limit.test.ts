import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { DatabaseAway } from '../../src/platform/database/database.js';
import { connectToServer } from '../../src/platform/database/postgres-server.js';
import { silent } from '../support/database.js';
import { PgBouncer } from './support/pgbouncer.js';
import { databaseAt, Postgres } from './support/postgres.js';
import { ROUTES } from './support/site.js';
import { until } from './support/until.js';

const LIMIT_MS = 300;
const POOL_SIZE = 10;

const postgres = new Postgres();
const pooler = new PgBouncer();
beforeAll(async () => {
  await postgres.create();
  await pooler.start(postgres.port);
});
afterAll(async () => {
  await pooler.remove();
  await postgres.remove();
});

const blockedBackends = async (client: pg.Client) =>
  (await client.query('SELECT DISTINCT pid FROM pg_locks WHERE NOT granted')).rowCount!;

describe.each(ROUTES)('on Postgres, %s', (route) => {
  const url = () => databaseAt((route === 'directly' ? postgres : pooler).port);

  async function open() {
    const database = await connectToServer(url(), silent, LIMIT_MS);
    onTestFinished(() => database.close());
    return database;
  }

  it('a statement that has run out of time leaves no backend behind', async () => {
    const database = await open();
    const kinds = [
      () => database.query('SELECT FROM tokens'),
      () => database.query('DELETE FROM tokens WHERE seat = $1', ['nobody']),
      () =>
        database.transaction((manager) => manager.query('SELECT FROM tokens WHERE seat = $1', ['nobody'])),
    ];
    await postgres.session(async (client) => {
      await client.query('BEGIN; LOCK tokens');
      for (const blocked of kinds) {
        const wave = Promise.allSettled(Array.from({ length: 2 * POOL_SIZE }, blocked));
        await until('statements are blocked', () => blockedBackends(client));
        expect(await blockedBackends(client)).toBeLessThanOrEqual(POOL_SIZE);

        const reasons = (await wave).map((outcome) => outcome.status === 'rejected' && outcome.reason);
        for (const reason of reasons) expect(reason).toBeInstanceOf(DatabaseAway);
        expect(await blockedBackends(client)).toBe(0);
      }
    });
    expect(await database.query('SELECT FROM tokens')).toEqual([]);
  });

  it("the limit does not stay on a connection for the pooler's other clients", async () => {
    const database = await open();
    await database.query('SELECT $1::integer', [1]);
    expect(await database.query('SHOW statement_timeout')).toEqual([{ statement_timeout: '0' }]);
  });

  it('a migration outlasts both limits', async () => {
    await open();
    await postgres.session(async (client) => {
      await client.query('BEGIN; LOCK migrations');
      const opening = open();
      await until('the migration is blocked', () => blockedBackends(client));
      await client.query('SELECT pg_sleep(2.5); COMMIT');
      expect(await (await opening).query('SELECT 1 AS up')).toEqual([{ up: 1 }]);
    });
  });
});

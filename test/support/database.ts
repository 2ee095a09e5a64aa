import pg from 'pg';
import { vi } from 'vitest';
import { openDataSource } from '../../src/platform/database/data-source.js';
import { Database } from '../../src/platform/database/database.js';
import { poolOver } from '../../src/platform/database/embedded/pglite-pool.js';
import { connectToServer } from '../../src/platform/database/postgres-server.js';
import { createLogger } from '../../src/platform/logger.js';
import { emptyPostgres } from './empty-postgres.js';

/** A Postgres server to test on in place of PGlite. The tests leave their campaigns in it. */
export const serverUrl = process.env.TEST_DATABASE_URL;

export const silent = createLogger('silent');

let shared: Promise<Database> | undefined;

/** One for all the files of a worker. Tests keep apart by playing in campaigns of their own. */
export function sharedDatabase() {
  return (shared ??= open());
}

async function open() {
  const database = await (serverUrl ? connectToServer(serverUrl, silent) : inMemory());
  // The service then sends plain Postgres the statements that it would send Citus.
  if (process.env.TEST_AS_DISTRIBUTED) database.isDistributed = async () => true;
  return database;
}

async function inMemory() {
  return new Database(await openDataSource(poolOver(await emptyPostgres()), silent), 'PGlite in memory');
}

/** Gives a function that lists the statements sent since this call, one for each round trip. */
export function watchStatements() {
  const query = vi.spyOn(pg.Client.prototype, 'query');
  return () =>
    query.mock.calls.map(([sql]: [string | pg.QueryConfig, ...unknown[]]) =>
      typeof sql === 'string' ? sql : sql.text,
    );
}

import { PGlite } from '@electric-sql/pglite';
import { openDataSource } from '../../src/database/data-source.js';
import { Database } from '../../src/database/database.js';
import { poolOver } from '../../src/database/embedded/pglite-pool.js';
import { connectToServer } from '../../src/database/postgres-server.js';
import { createLogger } from '../../src/server/logger.js';

/** A Postgres server to test on in place of PGlite. The tests leave their campaigns in it. */
export const serverUrl = process.env.TEST_DATABASE_URL;

export const silent = createLogger('silent');

let shared: Promise<Database> | undefined;

/** One for all the files of a worker. Tests keep apart by playing in campaigns of their own. */
export function sharedDatabase() {
  return (shared ??= serverUrl ? connectToServer(serverUrl, silent) : inMemory());
}

async function inMemory() {
  return new Database(await openDataSource(poolOver(await PGlite.create()), silent), 'PGlite in memory');
}

import { randomBytes } from 'node:crypto';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { openDataSource } from '../../../src/platform/database/data-source.js';
import { Database } from '../../../src/platform/database/database.js';
import { poolOver } from '../../../src/platform/database/embedded/pglite-pool.js';
import { connectToServer } from '../../../src/platform/database/postgres-server.js';
import { serverUrl, silent } from '../../support/database.js';

/** Loads a dump into an empty database, and only then opens it, so that newer migrations run on it. */
export function restore(dump: string) {
  return serverUrl ? onServer(serverUrl, dump) : embedded(dump);
}

async function embedded(dump: string) {
  const postgres = await PGlite.create();
  await postgres.exec(dump);
  // A dump empties the search path, and PGlite has only the one session.
  await postgres.exec('RESET ALL');
  const source = await openDataSource(poolOver(postgres), silent);
  const database = new Database(source, 'PGlite in memory', () =>
    source.destroy().then(() => postgres.close()),
  );
  return { database, discard: () => database.close() };
}

async function onServer(server: string, dump: string) {
  const name = `tablelog_${randomBytes(6).toString('hex')}`;
  const url = Object.assign(new URL(server), { pathname: name }).href;
  await run(server, `CREATE DATABASE ${name}`);
  await run(url, dump);
  const database = await connectToServer(url, silent);
  const discard = async () => {
    await database.close();
    await run(server, `DROP DATABASE ${name} WITH (FORCE)`);
  };
  return { database, discard };
}

async function run(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

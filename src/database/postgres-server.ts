import type { Logger } from 'pino';
import { CannotStart, codeOf, reasonOf } from '../server/cannot-start.js';
import { openDataSource } from './data-source.js';
import { Database } from './database.js';
import { Watch } from './watch.js';

const POOL = { max: 10, connectionTimeoutMillis: 3000, query_timeout: 10_000, keepAlive: true };

const adviceByCode = new Map([
  ['28000', 'Check the user in DATABASE_URL.'],
  ['28P01', 'Check the user and password in DATABASE_URL.'],
  ['3D000', 'Create that database, or name another in DATABASE_URL.'],
  ['42501', 'Let the user in DATABASE_URL create tables there.'],
  ['42P07', 'Give Tablelog a database of its own in DATABASE_URL.'],
]);
const ADVICE = 'Start it, correct DATABASE_URL, or unset that to use embedded Postgres.';

export async function connectToServer(url: string, logger: Logger): Promise<Database> {
  const title = titleOf(url);
  const address = { ...POOL, connectionString: url };
  const watch = new Watch(address, logger);
  const server = { ...address, stream: watch.newSocket };
  try {
    return new Database(await openDataSource(server, logger), title, undefined, server, watch);
  } catch (error) {
    watch.close();
    const advice = adviceByCode.get(codeOf(error) ?? '') ?? ADVICE;
    throw new CannotStart(`Can't use ${title} (${reasonOf(error)}). ${advice}`);
  }
}

/** Leaves out the user, the password and the options. */
function titleOf(url: string): string {
  const address = URL.parse(url);
  const misread = !address || address.pathname.includes('@');
  return misread ? 'the Postgres server in DATABASE_URL' : `Postgres at ${address.host}${address.pathname}`;
}

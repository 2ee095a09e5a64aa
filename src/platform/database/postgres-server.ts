import type { ClientConfig } from 'pg';
import type { Logger } from 'pino';
import type { DataSource } from 'typeorm';
import { CannotStart } from '../cannot-start.js';
import { codeOf, reasonOf } from '../errors.js';
import type { Distribution } from './citus.js';
import { connect, distribute, migrate } from './data-source.js';
import { Database } from './database.js';
import { limitedTo } from './limited-client.js';
import { negotiateTls, TlsRefused } from './tls.js';
import { Watchdog } from './watchdog.js';

const CONNECTION = { connectionTimeoutMillis: 3000, keepAlive: true };
const POOL_SIZE = 10;
const QUERY_MS = 10_000;

const adviceByCode = new Map([
  ['28000', 'Check the user and sslmode in DATABASE_URL.'],
  ['28P01', 'Check the user and password in DATABASE_URL.'],
  ['3D000', 'Create that database, or name another in DATABASE_URL.'],
  ['42501', 'Let the user in DATABASE_URL create tables there.'],
  ['42P07', 'Give Tablelog a database of its own in DATABASE_URL.'],
]);

export async function connectToServer(url: string, logger: Logger, queryMs = QUERY_MS): Promise<Database> {
  let watchdog: Watchdog | undefined;
  try {
    const address = await negotiateTls(url, CONNECTION, logger);
    await administer(address, logger, migrate);

    watchdog = new Watchdog(address, logger);
    const server = { ...address, stream: watchdog.newSocket };
    const source = await connect({ ...server, max: POOL_SIZE, ...limitedTo(queryMs) }, logger);
    return new Database(source, titleOf(url), undefined, server, watchdog);
  } catch (error) {
    watchdog?.close();
    throw explained(error, url, 'Start it, correct DATABASE_URL, or unset that to use embedded Postgres.');
  }
}

export async function distributeServer(url: string, logger: Logger): Promise<Distribution> {
  try {
    return await administer(await negotiateTls(url, CONNECTION, logger), logger, distribute);
  } catch (error) {
    throw explained(
      error,
      url,
      'No table was distributed. Check DATABASE_URL and the workers, and run it again.',
    );
  }
}

/** For work on the tables themselves, which takes as long as they are large: its connection has no time limit. */
async function administer<T>(
  address: ClientConfig,
  logger: Logger,
  work: (source: DataSource) => Promise<T>,
): Promise<T> {
  const source = await connect(address, logger);
  try {
    await refuseUnlessUtf8(source);
    return await work(source);
  } finally {
    await source.destroy();
  }
}

/** In another encoding, the first name or note with a character that it lacks would fail. */
async function refuseUnlessUtf8(source: DataSource): Promise<void> {
  const [row] = await source.query<{ server_encoding: string }[]>('SHOW server_encoding');
  if (row?.server_encoding === 'UTF8') return;
  throw new CannotStart(
    `The database in DATABASE_URL has the encoding ${String(row?.server_encoding)}, and Tablelog needs UTF8. ` +
      'Make one with `createdb --encoding=UTF8 --template=template0`, and move any data there with pg_dump.',
  );
}

function explained(error: unknown, url: string, usualAdvice: string): CannotStart {
  if (error instanceof CannotStart) return error;
  const advice = error instanceof TlsRefused ? error.advice : adviceByCode.get(codeOf(error) ?? '');
  return new CannotStart(`Can't use ${titleOf(url)} (${reasonOf(error)}). ${advice ?? usualAdvice}`);
}

/** Leaves out the user, the password and the options. */
function titleOf(url: string): string {
  const address = URL.parse(url);
  const misread = !address || address.pathname.includes('@');
  return misread ? 'the Postgres server in DATABASE_URL' : `Postgres at ${address.host}${address.pathname}`;
}

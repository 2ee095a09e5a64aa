import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import type { Logger } from 'pino';
import { CannotStart } from '../../cannot-start.js';
import { reasonOf } from '../../errors.js';
import { openDataSource } from '../data-source.js';
import { Database } from '../database.js';
import { lockFolder } from './lock-folder.js';
import { poolOver } from './pglite-pool.js';
import { startSyncedPostgres, syncPath } from './synced-postgres.js';
import { startUpkeep } from './upkeep.js';

/** What the pinned PGlite is built on. Postgres opens no folder of another major version. */
const POSTGRES_MAJOR = '19';

export async function openEmbedded(folder: string, logger: Logger): Promise<Database> {
  let unlock: (() => void) | undefined;
  try {
    unlock = await lockFolder(folder);
    return await openLocked(folder, logger, unlock);
  } catch (error) {
    unlock?.();
    if (error instanceof CannotStart) throw error;
    throw new CannotStart(
      `Can't keep data in ${folder} (${reasonOf(error)}). Set TABLELOG_DATA to a folder that you can write to.`,
    );
  }
}

async function openLocked(folder: string, logger: Logger, unlock: () => void): Promise<Database> {
  const cluster = join(folder, 'postgres');
  if (!existsSync(cluster)) await createCluster(cluster);
  checkVersion(cluster);

  const postgres = await startSyncedPostgres(cluster);
  const source = await openDataSource(poolOver(postgres), logger);
  const endUpkeep = startUpkeep(source, logger);

  return new Database(source, `embedded Postgres in ${folder}`, async () => {
    endUpkeep();
    await source.destroy();
    await postgres.close();
    unlock();
  });
}

/** Made aside and then moved into place, so that a first start that is cut short leaves no half of one. */
async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();

  for (const file of ['.', ...readdirSync(draft, { recursive: true, encoding: 'utf8' })])
    syncPath(join(draft, file));
  renameSync(draft, cluster);
  syncPath(dirname(cluster));
}

function checkVersion(cluster: string): void {
  const major = readFileSync(join(cluster, 'PG_VERSION'), 'utf8').trim();
  if (major === POSTGRES_MAJOR) return;
  throw new CannotStart(
    `${cluster} was written by Postgres ${major}, and this Tablelog embeds ${POSTGRES_MAJOR}. ` +
      'Run the Tablelog that wrote it, or set TABLELOG_DATA to another folder.',
  );
}

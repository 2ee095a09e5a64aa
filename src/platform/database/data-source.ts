import pg, { type PoolConfig } from 'pg';
import type { Logger } from 'pino';
import { DataSource, type EntityManager, MigrationExecutor } from 'typeorm';
import { allowSchemaChanges, type Distribution, isDistributed, spreadTables, workersOf } from './citus.js';
import { CreateLog1798156800000 } from './migrations/1798156800000-create-log.js';
import { KeyCampaigns1798675200000 } from './migrations/1798675200000-key-campaigns.js';
import { DeleteInPieces1798761600000 } from './migrations/1798761600000-delete-in-pieces.js';
import { AppendCommit1798848000000 } from './migrations/1798848000000-append-commit.js';
import { EraseWords1798934400000 } from './migrations/1798934400000-erase-words.js';
import { NameOriginals1799020800000 } from './migrations/1799020800000-name-originals.js';
import { CreateApps1799107200000 } from './migrations/1799107200000-create-apps.js';
import { CreateWebhooks1799193600000 } from './migrations/1799193600000-create-webhooks.js';
import { AdminKeyRow, AppRow, CampaignRow, TokenRow, WebhookRow } from './rows.js';

/** Connects, and brings the tables up to date. */
export async function openDataSource(pool: PoolConfig, logger: Logger): Promise<DataSource> {
  const source = await connect(pool, logger);
  try {
    await migrate(source);
    return source;
  } catch (error) {
    await source.destroy();
    throw error;
  }
}

export function connect(pool: PoolConfig, logger: Logger): Promise<DataSource> {
  return new DataSource({
    type: 'postgres',
    driver: pg,
    applicationName: 'tablelog',
    installExtensions: false,
    entities: [AdminKeyRow, AppRow, CampaignRow, TokenRow, WebhookRow],
    migrations: [
      CreateLog1798156800000,
      KeyCampaigns1798675200000,
      DeleteInPieces1798761600000,
      AppendCommit1798848000000,
      EraseWords1798934400000,
      NameOriginals1799020800000,
      CreateApps1799107200000,
      CreateWebhooks1799193600000,
    ],
    // TypeORM prints a failed migration by itself, unless its logger is one that is off.
    logger: 'debug',
    poolErrorHandler: (err: unknown) => logger.warn({ err }, 'lost an idle database connection'),
    extra: pool,
  }).initialize();
}

/** On a distributed database, the tables that the migrations add are distributed with them. */
export function migrate(source: DataSource): Promise<void> {
  return alone(source, async (manager) => {
    const distributed = await isDistributed(manager);
    if (distributed) await allowSchemaChanges(manager);
    await new MigrationExecutor(source, manager.queryRunner).executePendingMigrations();
    if (distributed) await spreadTables(manager);
  });
}

export async function distribute(source: DataSource): Promise<Distribution> {
  const workers = await workersOf(source.manager);
  await migrate(source);
  return alone(source, async (manager) => {
    await allowSchemaChanges(manager);
    return { workers, spread: await spreadTables(manager) };
  });
}

/** TypeORM takes no lock of its own, and several instances may start at once. */
function alone<T>(source: DataSource, change: (manager: EntityManager) => Promise<T>): Promise<T> {
  return source.transaction(async (manager) => {
    // The role or the database may have a limit of its own.
    await manager.query('SET LOCAL statement_timeout = 0');
    await manager.query(`SELECT pg_advisory_xact_lock(hashtext('tablelog migrations'))`);
    return change(manager);
  });
}

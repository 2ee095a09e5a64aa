import pg, { type PoolConfig } from 'pg';
import type { Logger } from 'pino';
import { DataSource, MigrationExecutor } from 'typeorm';
import { CreateLog1798156800000 } from './migrations/1798156800000-create-log.js';
import { AdminKeyRow, CampaignRow, TokenRow } from './rows.js';

/** Connects, and brings the tables up to date. */
export async function openDataSource(pool: PoolConfig, logger: Logger): Promise<DataSource> {
  const source = await new DataSource({
    type: 'postgres',
    driver: pg,
    applicationName: 'tablelog',
    installExtensions: false,
    entities: [AdminKeyRow, CampaignRow, TokenRow],
    migrations: [CreateLog1798156800000],
    // TypeORM prints a failed migration by itself, unless its logger is one that is off.
    logger: 'debug',
    poolErrorHandler: (err: unknown) => logger.warn({ err }, 'lost an idle database connection'),
    extra: pool,
  }).initialize();

  try {
    await migrate(source);
    return source;
  } catch (error) {
    await source.destroy();
    throw error;
  }
}

/** TypeORM takes no lock of its own, and several instances may start at once. */
async function migrate(source: DataSource): Promise<void> {
  await source.transaction(async (manager) => {
    await manager.query(`SELECT pg_advisory_xact_lock(hashtext('tablelog migrations'))`);
    await new MigrationExecutor(source, manager.queryRunner).executePendingMigrations();
  });
}

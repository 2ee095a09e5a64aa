import { Command } from 'commander';
import { CannotStart } from '../platform/cannot-start.js';
import type { Distribution } from '../platform/database/citus.js';

const DETAILS = `
DATABASE_URL must name the cluster's coordinator. The tables may be missing,
empty or full. It changes all of them or none, and is safe to run again.
Commands wait while it copies the rows. Exits with 0 when done, and otherwise 1.`;

export function distributeCommand(): Command {
  return new Command('distribute')
    .description("spread the tables of DATABASE_URL over a Citus cluster's workers")
    .addHelpText('after', DETAILS)
    .action(distribute);
}

async function distribute(): Promise<void> {
  const { settingsOf } = await import('../server/settings.js');
  const { distributeServer } = await import('../platform/database/postgres-server.js');
  const { createLogger } = await import('../platform/logger.js');
  try {
    const { databaseUrl, logLevel } = settingsOf(process.env);
    if (!databaseUrl) throw new CannotStart("Set DATABASE_URL to a Citus cluster's coordinator.");
    console.log(summaryOf(await distributeServer(databaseUrl, createLogger(logLevel))));
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    console.error(`tablelog: ${error.message}`);
    process.exitCode = 1;
  }
}

function summaryOf({ workers, spread }: Distribution): string {
  const cluster = workers === 1 ? '1 worker' : `${workers} workers`;
  return spread.length > 0
    ? `Distributed ${spread.join(', ')} by campaign, over ${cluster}.`
    : `The tables are already distributed. The cluster has ${cluster}.`;
}

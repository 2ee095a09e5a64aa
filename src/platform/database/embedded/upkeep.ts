import type { Logger } from 'pino';
import { exhaustMap, interval, merge } from 'rxjs';
import type { DataSource } from 'typeorm';

const CHECKPOINT_EVERY_MS = 5 * 60_000;
export const VACUUM_EVERY_MS = 10_000;

// A vacuum holds up play, and skips the pages that have not changed since the last. So it comes after a fixed
// number of rows, not after a share of the table as autovacuum's would. A crash loses these counts.
const DUE = `
  SELECT relid::regclass::text AS name FROM pg_stat_user_tables
  WHERE n_dead_tup >= 100 OR n_ins_since_vacuum >= 10000 OR last_vacuum IS NULL`;

/**
 * Does the work of the background processes that PGlite lacks. Left alone, its write-ahead log would grow
 * until it stops, and the room of deleted rows would never be used again. Gives the function that ends it.
 */
export function startUpkeep(source: DataSource, logger: Logger): () => void {
  async function vacuum(): Promise<void> {
    for (const { name } of await source.query<{ name: string }[]>(DUE)) {
      if (!chores.closed) await source.query(`VACUUM ${name}`);
    }
  }

  const orWarn = (chore: Promise<unknown>, what: string): Promise<unknown> =>
    chore.catch((err: unknown) => {
      if (!chores.closed) logger.warn({ err }, `could not ${what}`);
    });
  const chores = merge(
    interval(CHECKPOINT_EVERY_MS).pipe(exhaustMap(() => orWarn(source.query('CHECKPOINT'), 'checkpoint'))),
    interval(VACUUM_EVERY_MS).pipe(exhaustMap(() => orWarn(vacuum(), 'vacuum'))),
  ).subscribe();
  return () => chores.unsubscribe();
}

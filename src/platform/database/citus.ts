import type { EntityManager } from 'typeorm';
import { CannotStart } from '../cannot-start.js';

/** What `tablelog distribute` found and did. */
export interface Distribution {
  workers: number;
  /** The tables that were not distributed before. */
  spread: string[];
}

interface Table {
  name: string;
  /** The column that holds the campaign's id. */
  key: string;
  /** False while it refers to a table that is not distributed yet. */
  isReady: boolean;
}

const OUR_SCHEMA = `(SELECT relnamespace FROM pg_class WHERE oid = 'campaigns'::regclass)`;

// The tables to distribute are `campaigns`, and each table beside it that has a `campaign_id`.
// They come in the order in which an append locks them.
const UNSPREAD = `
  WITH unspread AS (
    SELECT attrelid AS id, attname AS key FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
    WHERE relkind IN ('r', 'p') AND NOT relispartition
      AND relnamespace = ${OUR_SCHEMA}
      AND attname = CASE attrelid WHEN 'campaigns'::regclass THEN 'id' ELSE 'campaign_id' END
      AND attrelid NOT IN (SELECT logicalrelid FROM pg_dist_partition WHERE partmethod = 'h')
  )
  SELECT id::regclass::text AS name, key, NOT EXISTS (
    SELECT FROM pg_constraint
    WHERE conrelid = unspread.id AND confrelid <> conrelid AND confrelid IN (SELECT id FROM unspread)
  ) AS "isReady"
  FROM unspread ORDER BY key = 'id', name`;

// A function whose first argument is `campaign` runs on that campaign's worker.
const PLACE_FUNCTIONS = `
  SELECT create_distributed_function(oid, '$1', colocate_with => 'campaigns') FROM pg_proc
  WHERE pronamespace = ${OUR_SCHEMA} AND proargnames[1] = 'campaign' AND oid NOT IN (
    SELECT objid FROM pg_dist_object WHERE classid = 'pg_proc'::regclass AND distribution_argument_index IS NOT NULL
  )`;

export async function isDistributed(manager: EntityManager): Promise<boolean> {
  if (!(await hasCitus(manager))) return false;
  return exists(
    manager,
    `pg_dist_partition WHERE logicalrelid = to_regclass('campaigns') AND partmethod = 'h'`,
  );
}

export async function workersOf(manager: EntityManager): Promise<number> {
  if (!(await hasCitus(manager))) {
    throw new CannotStart(
      'The database in DATABASE_URL has no Citus. Install it, and run CREATE EXTENSION citus in that database on every node.',
    );
  }
  if (await exists(manager, 'pg_dist_local_group WHERE groupid <> 0'))
    throw new CannotStart("DATABASE_URL names one of the Citus cluster's workers. Name its coordinator.");

  const { length } = await manager.query<unknown[]>('SELECT FROM citus_get_active_worker_nodes()');
  if (length > 0) return length;
  throw new CannotStart(
    "The Citus cluster in DATABASE_URL has no workers. Add each with SELECT citus_add_node('host', 5432).",
  );
}

/** Lets the rest of a transaction change distributed tables as it would change plain ones. */
export async function allowSchemaChanges(manager: EntityManager): Promise<void> {
  // Citus calls a trigger unsafe because it might look at another shard. Ours read only their own campaign.
  await manager.query('SET LOCAL citus.enable_unsafe_triggers = on');
  await manager.query(`SET LOCAL citus.multi_shard_modify_mode = 'sequential'`);
}

/** Distributes the tables that are not so yet, and gives their names. It needs a transaction. */
export async function spreadTables(manager: EntityManager): Promise<string[]> {
  let tables = await manager.query<Table[]>(UNSPREAD);
  const names = tables.map(({ name }) => name);
  // Taken one by one as the work needs them, these locks would deadlock with the instances that are running.
  if (names.length > 0) await manager.query(`LOCK TABLE ${names.join()}`);

  for (let next; (next = nextOf(tables)); tables = await manager.query<Table[]>(UNSPREAD)) {
    const beside = next.key === 'id' ? 'none' : 'campaigns';
    await manager.query('SELECT create_distributed_table($1, $2, colocate_with => $3)', [
      next.name,
      next.key,
      beside,
    ]);
  }
  await emptyOriginals(manager, names);
  await manager.query(PLACE_FUNCTIONS);
  return names.sort();
}

function nextOf(tables: readonly Table[]): Table | undefined {
  return tables.find(({ key }) => key === 'id') ?? tables.find(({ isReady }) => isReady) ?? tables[0];
}

/** Citus copies the rows. Those left on the coordinator would keep a deleted campaign's secrets for ever. */
async function emptyOriginals(manager: EntityManager, names: readonly string[]): Promise<void> {
  for (const name of names) await manager.query(`ALTER TABLE ${name} DISABLE TRIGGER USER`);
  for (const name of names)
    await manager.query('SELECT truncate_local_data_after_distributing_table($1)', [name]);
  for (const name of names) await manager.query(`ALTER TABLE ${name} ENABLE TRIGGER USER`);
}

function hasCitus(manager: EntityManager): Promise<boolean> {
  return exists(manager, `pg_extension WHERE extname = 'citus'`);
}

async function exists(manager: EntityManager, rows: string): Promise<boolean> {
  return (await manager.query<unknown[]>(`SELECT FROM ${rows}`)).length > 0;
}

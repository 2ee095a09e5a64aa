import { describe, expect, it } from 'vitest';
import { allowSchemaChanges, spreadTables } from '../../src/platform/database/citus.js';
import { distributeServer } from '../../src/platform/database/postgres-server.js';
import { serverUrl, sharedDatabase, silent } from '../support/database.js';

const database = await sharedDatabase();
const onCitus = (await database.query(`SELECT FROM pg_extension WHERE extname = 'citus'`)).length > 0;

const ON_THE_COORDINATOR = ['admin_key', 'apps', 'migrations'];

it("every other table has the campaign's id in each of its unique keys, as Citus requires", async () => {
  const keys = await database.query<{ table: string; definition: string }>(
    `SELECT tablename AS table, indexdef AS definition FROM pg_indexes
     WHERE schemaname = current_schema AND indexdef LIKE 'CREATE UNIQUE%' AND tablename <> ALL($1)`,
    [ON_THE_COORDINATOR],
  );
  expect(keys.map(({ table }) => table)).toContain('events');
  for (const { table, definition } of keys)
    expect(definition).toMatch(table === 'campaigns' ? /\(id\b/ : /\(campaign_id\b/);
});

it.runIf(serverUrl && !onCitus)('distribute says that plain Postgres has no Citus', async () => {
  await expect(distributeServer(serverUrl!, silent)).rejects.toThrow('has no Citus');
});

describe.runIf(onCitus)('on a Citus cluster that has been distributed', () => {
  const distributed = `SELECT table_name::text AS name FROM citus_tables WHERE citus_table_type = 'distributed'`;

  it('a second distribute changes nothing', async () => {
    expect(await distributeServer(serverUrl!, silent)).toMatchObject({ spread: [] });
    const others = await database.query<{ name: string }>(
      `SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema EXCEPT ${distributed} ORDER BY name`,
    );
    expect(others.map(({ name }) => name)).toEqual(ON_THE_COORDINATOR);
  });

  it("a later migration's tables are distributed too", async () => {
    const migration = database.transaction(async (manager) => {
      await allowSchemaChanges(manager);
      await manager.query(`
        CREATE TABLE trees (campaign_id uuid REFERENCES campaigns ON DELETE CASCADE, id text, PRIMARY KEY (campaign_id, id));
        CREATE TABLE apples (campaign_id uuid, tree text, FOREIGN KEY (campaign_id, tree) REFERENCES trees);
        CREATE TRIGGER append_only BEFORE UPDATE ON apples FOR EACH ROW EXECUTE FUNCTION refuse_rewrite()`);
      expect(await spreadTables(manager)).toEqual(['apples', 'trees']);
      expect(await manager.query(distributed)).toContainEqual({ name: 'apples' });
      throw new Error('Taken back');
    });
    await expect(migration).rejects.toThrow('Taken back');
  });
});

import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { runnerImport } from 'vite';

/** Gives `use` a new database on the server in DATABASE_URL, or else on a throwaway one. */
export async function withDatabase(use) {
  if (process.env.DATABASE_URL) return withDatabaseOn(process.env.DATABASE_URL, use);
  const { module } = await runnerImport(
    fileURLToPath(new URL('../faults/support/postgres.ts', import.meta.url)),
  );
  const postgres = new module.Postgres();
  try {
    await postgres.create();
    await withDatabaseOn(module.databaseAt(postgres.port), use);
  } finally {
    await postgres.remove();
  }
}

async function withDatabaseOn(server, use) {
  const admin = new pg.Client(server);
  await admin.connect();
  const setting = async (name) => (await admin.query(`SHOW ${name}`)).rows[0][name];
  const name = `tablelog_bench_${process.pid}`;
  try {
    for (const promise of ['fsync', 'synchronous_commit'])
      if ((await setting(promise)) !== 'on')
        throw new Error(`The benchmark needs a server with ${promise} on.`);
    await admin.query(`CREATE DATABASE ${name}`);
    const url = Object.assign(new URL(server), { pathname: name }).href;
    await use({ url, version: await setting('server_version') });
  } finally {
    await admin.query(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`).finally(() => admin.end());
  }
}

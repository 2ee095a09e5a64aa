import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

const { version } = JSON.parse(readFileSync('node_modules/@electric-sql/pglite/package.json', 'utf8'));
const cached = `node_modules/.cache/empty-pglite-${version}.tar`;

/** A PGlite in memory, with no tables. `initdb` takes most of a start, so its result is kept for later runs. */
export async function emptyPostgres() {
  if (existsSync(cached)) return PGlite.create({ loadDataDir: new Blob([readFileSync(cached)]) });

  const postgres = await PGlite.create();
  const files = await postgres.dumpDataDir('none');
  // Another worker may be looking for it, and must not find half of it.
  const draft = `${cached}.${process.pid}`;
  mkdirSync(dirname(cached), { recursive: true });
  writeFileSync(draft, Buffer.from(await files.arrayBuffer()));
  renameSync(draft, cached);
  return postgres;
}

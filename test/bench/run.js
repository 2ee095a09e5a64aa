// The benchmark: every measure, or those named as arguments. Build first.
import { cpus, totalmem } from 'node:os';
import { withDatabase } from './database.js';
import { age } from './measures/age.js';
import { followers } from './measures/followers.js';
import { lists } from './measures/lists.js';
import { memory } from './measures/memory.js';
import { bare, emmett } from './measures/throughput.js';
import { watched } from './measures/watched.js';

const MEASURES = { watched, lists, bare, emmett, age, followers, memory };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) {
  console.error(`"${unknown}" is not a measure. Use any of: ${Object.keys(MEASURES).join(', ')}.`);
  process.exit(2);
}

await withDatabase(async ({ url, version }) => {
  const rows = [];
  for (const name of names) {
    console.error(`Measuring: ${name}`);
    rows.push(...(await MEASURES[name]({ DATABASE_URL: url })));
  }
  const machine = `${cpus().length} x ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(`${machine}, Node ${process.versions.node}, PostgreSQL ${version} with fsync on`);
  console.table(rows);
});

import { randomBytes } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { keptAdminKey } from '../../src/http/access/admin-key.js';
import { connectToServer } from '../../src/platform/database/postgres-server.js';
import { settingsOf } from '../../src/server/settings.js';
import { startServer } from '../../src/server/start-server.js';
import { ADMIN_KEY, Api, expectProblem, newCampaign, note } from '../support/api.js';
import { serverUrl, sharedDatabase, silent } from '../support/database.js';

describe.runIf(serverUrl)('on a Postgres server', () => {
  const sql = async (text: string) => (await sharedDatabase()).query(text);
  const urlOf = (name: string) => Object.assign(new URL(serverUrl!), { pathname: name }).href;

  async function emptyDatabase(options = '') {
    const name = `tablelog_${randomBytes(6).toString('hex')}`;
    await sql(`CREATE DATABASE ${name} ${options}`);
    onTestFinished(async () => void (await sql(`DROP DATABASE ${name} WITH (FORCE)`)));
    return name;
  }

  it('three instances start at once on an empty database, and agree on the admin key', async () => {
    const url = urlOf(await emptyDatabase());
    const databases = await Promise.all([1, 2, 3].map(() => connectToServer(url, silent)));
    const keys = await Promise.all(databases.map(keptAdminKey));
    await Promise.all(databases.map((database) => database.close()));
    expect(new Set(keys).size).toBe(1);
  });

  it('answers 503 while the database is away, and recovers by itself', async () => {
    const name = await emptyDatabase();
    const server = await startServer(
      settingsOf({
        PORT: '0',
        DATABASE_URL: urlOf(name),
        TABLELOG_ADMIN_KEY: ADMIN_KEY,
        TABLELOG_LOG: 'silent',
      }),
    );
    onTestFinished(server.stop);
    const anyone = new Api(server.url);
    const gm = await newCampaign(server);
    await gm.do(note('Before'));

    await sql(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await sql(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`);
    for (const reply of [
      await gm.send(note('During')),
      await gm.get('/state'),
      await anyone.get('/health/ready'),
    ]) {
      expectProblem(reply, 503, 'unavailable');
    }
    expect((await anyone.get('/health/live')).status).toBe(200);

    await sql(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
    await gm.do(note('After'));
    const notes = (await gm.events()).filter(({ type }) => type === 'note.added');
    expect(notes.map(({ data }) => data.text)).toEqual(['Before', 'After']);
  });

  it.each(['LATIN1', 'SQL_ASCII'])('refuses a database in %s', async (encoding) => {
    const url = urlOf(await emptyDatabase(`ENCODING ${encoding} LOCALE 'C' TEMPLATE template0`));
    await expect(connectToServer(url, silent)).rejects.toThrow(`${encoding}, and Tablelog needs UTF8`);
  });

  it('says to create a database that is missing', async () => {
    await expect(connectToServer(urlOf('never_created'), silent)).rejects.toThrow('Create that database');
  });
});

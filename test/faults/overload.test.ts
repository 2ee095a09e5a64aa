import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { connectToServer } from '../../src/platform/database/postgres-server.js';
import { Luck } from '../random/luck.js';
import { ADMIN_KEY, Api, expectProblem, note, SeatApi } from '../support/api.js';
import { silent } from '../support/database.js';
import { Evening } from './support/evening.js';
import { databaseAt } from './support/postgres.js';
import { seedOr } from './support/seed.js';
import { ServerSite } from './support/site.js';

const MAX_PENDING = 40;
const FLOOD = 400;

let site: ServerSite;
beforeAll(() => (site = new ServerSite('directly')).open(1, { TABLELOG_MAX_PENDING: String(MAX_PENDING) }));
afterAll(() => site.close());

async function load() {
  const { text } = await new Api(site.instances[0].url, ADMIN_KEY).get('/metrics');
  const value = (name: string) => Number(new RegExp(`^tablelog_requests_${name} (.+)`, 'm').exec(text)![1]);
  return { pending: value('pending'), shed: value('shed_total') };
}

it('an overloaded instance sheds with 503, holds no more than its limit, and loses nothing', async () => {
  await new Evening(site.instances, new Luck(seedOr(1))).play(async (evening) => {
    const [{ url }] = site.instances;
    let shed = 0;

    // A shed command is not sent again, so the check fails if it is in the log.
    async function sendOnce() {
      const table = evening.luck.pick(evening.tables);
      const key = randomUUID();
      const gm = new SeatApi(url, table.gm.id, table.token);
      const reply = await gm.send({ ...note('Me too!'), meta: { key } }, { 'idempotency-key': key });
      if (reply.status === 200) return void table.acknowledged.set(key, reply.body);
      expectProblem(reply, 503, 'unavailable', 'too many requests');
      expect(reply.headers.get('retry-after')).toBe('1');
      shed++;
    }
    const flood = () => Promise.all(Array.from({ length: FLOOD }, sendOnce));

    // While nothing can be appended, no reply makes room: all that is past the limit must be shed at once.
    await site.postgres.session(async (client) => {
      const release = async () => {
        await evening.until('the excess is shed', () => shed >= FLOOD - MAX_PENDING);
        await evening.until('the instance is full', async () => (await load()).pending === MAX_PENDING);
        expect((await new Api(url).get('/health/live')).status).toBe(200);
        await client.query('COMMIT');
      };
      await client.query('BEGIN; LOCK commands IN EXCLUSIVE MODE');
      await Promise.all([flood(), release()]);
    });

    const shedWhileLocked = shed;
    for (let waves = 0; waves < 3; waves++) {
      const [, { pending }] = await Promise.all([flood(), load()]);
      expect(pending).toBeLessThanOrEqual(MAX_PENDING);
    }
    expect(shed).toBeGreaterThan(shedWhileLocked);
    expect((await load()).shed).toBeGreaterThanOrEqual(shed);
  });
  expect((await load()).pending).toBe(0);
});

it('a slow query is not taken for an outage', async () => {
  const database = await connectToServer(databaseAt(site.postgres.port), silent);
  onTestFinished(() => database.close());
  expect(await database.query('SELECT 1 AS done FROM pg_sleep(4)')).toEqual([{ done: 1 }]);
});

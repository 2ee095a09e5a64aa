import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { Api, expectProblem, note, SeatApi } from '../../support/api.js';
import type { Evening } from './evening.js';

const QUEUED = 100;
/** Less than a query's time-out and a turn's, so that waiting out either one fails. */
const PROMPT_MS = 8000;

/** Asks an instance whose database is away. Gives the way to retry those commands once it is back. */
export async function expectPromptRefusals(evening: Evening) {
  const table = evening.luck.pick(evening.tables);
  const { url } = evening.luck.pick(evening.instances);
  const [anyone, gm] = [new Api(url), new SeatApi(url, table.gm.id, table.token)];
  const keys = Array.from({ length: QUEUED }, () => randomUUID());
  const command = note('Is anyone there?');

  const began = performance.now();
  const replies = await Promise.all([
    ...keys.map((key) => gm.send({ ...command, meta: { key } }, { 'idempotency-key': key })),
    gm.get('/state'),
    anyone.get('/health/ready'),
  ]);
  expect(performance.now() - began).toBeLessThan(PROMPT_MS);
  for (const reply of replies) expectProblem(reply, 503, 'unavailable');
  expect((await anyone.get('/health/live')).status).toBe(200);

  return async () => {
    for (const instance of evening.instances) {
      const isReady = async () => (await new Api(instance.url).get('/health/ready')).status === 200;
      await evening.until('the instance is ready again', isReady);
    }
    await Promise.all(keys.map((key) => table.send(table.gm, command, { key })));
  };
}

import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { settingsOf } from '../../src/server/settings.js';
import { Api, expectProblem, newCampaign, note } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService({ rateLimit: 3, corsOrigins: ['https://table.example'] });

// The clock stands still, and jumps between tests so that each starts with full allowances.
let nowMs = 0;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance'] });
  vi.advanceTimersByTime((nowMs += 1_000_000));
});
afterEach(() => vi.useRealTimers());

async function statusesOf(count: number, ask: (n: number) => Promise<{ status: number }>) {
  const statuses = [];
  for (let n = 0; n < count; n++) statuses.push((await ask(n)).status);
  return statuses;
}

const sixThenLimited = (status: number) => [...Array(6).fill(status), 429];

it('allows a burst of two seconds, and then the rate', async () => {
  const gm = await newCampaign(service);
  expect(await statusesOf(7, () => gm.get('/state'))).toEqual(sixThenLimited(200));
  vi.advanceTimersByTime(1000);
  expect(await statusesOf(4, () => gm.get('/state'))).toEqual([200, 200, 200, 429]);
  vi.advanceTimersByTime(60_000);
  expect(await statusesOf(7, () => gm.get('/state'))).toEqual(sixThenLimited(200));
});

it('refuses in a way that a page can read, appends nothing, and spares other tokens', async () => {
  const gm = await newCampaign(service);
  const ada = await gm.player('ada');
  const seq = await gm.seq();
  await statusesOf(6, () => ada.get('/state'));

  const refused = await ada.send(note('Too soon'), { origin: 'https://table.example' });
  expectProblem(refused, 429, 'rate-limited', '3 a second');
  expect(refused.headers.get('retry-after')).toBe('1');
  expect(refused.headers.get('access-control-allow-origin')).toBe('https://table.example');
  expect(await gm.seq()).toBe(seq);
});

it.each([
  ['one bad token', () => 'tl_bad'],
  ['bad tokens that all differ', (n) => `tl_bad${n}`],
  ['no token', () => undefined],
])('counts %s, and still lets in a good one that it has never seen', async (_what, tokenOf) => {
  const gm = await newCampaign(service);
  const guess = (n) => new Api(gm.url, tokenOf(n)).get('/state');
  expect(await statusesOf(7, guess)).toEqual(sixThenLimited(401));

  const refused = await guess(7);
  expectProblem(refused, 429, 'rate-limited');
  expect(refused.headers.get('retry-after')).toBe('1');
  expect((await gm.get('/state')).status).toBe(200);
});

it('limits the open routes by address, but never the health checks', async () => {
  const anyone = new Api(service.url);
  expect(await statusesOf(7, () => anyone.get('/v1/machines'))).toEqual(sixThenLimited(200));
  expect((await anyone.get('/health/ready')).status).toBe(200);
});

it('is 200 unless it is set, to a whole number', () => {
  expect(settingsOf({}).rateLimit).toBe(200);
  expect(settingsOf({ TABLELOG_RATE_LIMIT: '0' }).rateLimit).toBe(0);
  expect(() => settingsOf({ TABLELOG_RATE_LIMIT: '-1' })).toThrow('TABLELOG_RATE_LIMIT must be');
});

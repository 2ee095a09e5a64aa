import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { settingsOf } from '../../src/server/settings.js';
import { Api, expectProblem, newCampaign, note } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService({ rateLimit: 3, corsOrigins: ['https://table.example'] });
const behindProxy = await startService({ rateLimit: 3, trustProxy: ['loopback'] });

// The clock stands still, and jumps between tests so that each starts with full token buckets.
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

it('gives a made-up token no allowance of its own, and a good one its own everywhere', async () => {
  const gm = await newCampaign(service);
  await gm.get('/state');
  const madeUp = (n) => new Api(service.url, `tl_bad${n}`);
  expect(await statusesOf(7, (n) => madeUp(n).get('/v1/packs'))).toEqual(sixThenLimited(200));
  expect((await new Api(service.url, gm.token).get('/v1/packs')).status).toBe(200);
  // These fail before their token is looked at.
  expect(await statusesOf(7, (n) => madeUp(n).get('/v1/campaigns/none/state'))).toEqual(sixThenLimited(404));
});

it('tells callers apart by X-Forwarded-For only behind a trusted proxy', async () => {
  const from = ({ url }, address: string) => new Api(url).get('/v1/packs', { 'x-forwarded-for': address });
  expect(await statusesOf(7, (n) => from(service, `192.0.2.${n}`))).toEqual(sixThenLimited(200));
  // Only the last address is the proxy's own word.
  const forged = (n) => from(behindProxy, `192.0.2.${n}, 198.51.100.1`);
  expect(await statusesOf(7, forged)).toEqual(sixThenLimited(200));
  expect((await from(behindProxy, '198.51.100.2')).status).toBe(200);
});

it('takes the trusted proxies as addresses, ranges or a flag', () => {
  const trusted = (TABLELOG_TRUST_PROXY?: string) => settingsOf({ TABLELOG_TRUST_PROXY }).trustProxy;
  expect([undefined, 'false', 'true'].map(trusted)).toEqual([false, false, true]);
  expect(trusted('loopback, 10.0.0.0/8,::1')).toEqual(['loopback', '10.0.0.0/8', '::1']);
  for (const bad of ['1', 'proxy.example', '10.0.0.0/33', '0.0.0.0/0', 'loopback,'])
    expect(() => trusted(bad)).toThrow('TABLELOG_TRUST_PROXY must be');
});

it('is 200 unless it is set, to a whole number', () => {
  expect(settingsOf({}).rateLimit).toBe(200);
  expect(settingsOf({ TABLELOG_RATE_LIMIT: '0' }).rateLimit).toBe(0);
  expect(() => settingsOf({ TABLELOG_RATE_LIMIT: '-1' })).toThrow('TABLELOG_RATE_LIMIT must be');
});

import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { settingsOf } from '../../src/server/settings.js';
import { Api, newCampaign } from '../support/api.js';
import { startService } from '../support/service.js';

const origin = 'https://table.example';
const listed = await startService(settingsOf({ TABLELOG_CORS_ORIGINS: `http://localhost:5173, ${origin}` }));
const [open, closed] = [await startService({ corsOrigins: ['*'] }), await startService()];

const ALLOWED = 'access-control-allow-origin';

describe('CORS', () => {
  it('answers a preflight with the headers that the API reads', async () => {
    const asking = { origin, 'access-control-request-method': 'POST' };
    const { status, headers } = await new Api(listed.url).request(
      'OPTIONS',
      '/v1/campaigns',
      undefined,
      asking,
    );
    expect([status, headers.get(ALLOWED)]).toEqual([204, origin]);
    for (const name of ['Authorization', 'Idempotency-Key', 'If-Match', 'Last-Event-ID', 'Tablelog-Seat'])
      expect(headers.get('access-control-allow-headers')).toContain(name);
  });

  it.each(['/state', '/stream', '/nowhere'])('lets a listed origin read %s', async (path) => {
    const gm = await newCampaign(listed);
    const reply = await fetch(gm.url + path, { headers: { origin, authorization: `Bearer ${gm.token}` } });
    await reply.body.cancel();
    expect(reply.headers.get(ALLOWED)).toBe(origin);
    expect(reply.headers.get('access-control-expose-headers')).toContain('Retry-After');
    expect(reply.headers.get('x-content-type-options')).toBe('nosniff');
  });

  it('allows no other origin, unless the list is *', async () => {
    const allowedBy = async ({ url }) =>
      (await new Api(url).get('/v1/machines', { origin: `${origin}.example` })).headers.get(ALLOWED);
    expect(await Promise.all([listed, closed, open].map(allowedBy))).toEqual([null, null, '*']);
  });

  it.each(['table.example', `${origin}/`, 'null'])('does not start with %s as an origin', (value) => {
    expect(() => settingsOf({ TABLELOG_CORS_ORIGINS: value })).toThrow('TABLELOG_CORS_ORIGINS must be');
  });
});

describe('the content security policy', () => {
  const anyone = new Api(closed.url);

  it('lets an API reply run nothing', async () => {
    const policy = (await anyone.get('/v1/machines')).headers.get('content-security-policy');
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toContain('script-src');
  });

  it('allows each script of /docs', async () => {
    const { text, headers } = await anyone.get('/docs');
    const scripts = [...text.matchAll(/<script(?: src=['"](.+?)['"])?>(.*?)<\/script>/gs)];
    expect(scripts).toHaveLength(text.split('<script').length - 1);
    expect(scripts.length).toBeGreaterThan(1);
    for (const [, source, code] of scripts) {
      const grant = source ? "script-src 'self'" : createHash('sha256').update(code).digest('base64');
      expect(headers.get('content-security-policy')).toContain(grant);
      if (source) expect(new URL(source, closed.url).origin).toBe(closed.url);
    }
  });
});

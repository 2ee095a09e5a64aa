import { describe, expect, it } from 'vitest';
import { ADMIN_KEY, Api, expectProblem, newCampaign } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService();
const anyone = new Api(service.url);
const gm = await newCampaign(service);

describe('health', () => {
  it.each(['/health/live', '/health/ready'])('answers %s with no token', async (path) => {
    expect(await anyone.get(path)).toMatchObject({ status: 200, body: { status: 'ok' } });
  });
});

describe('the OpenAPI document', async () => {
  const { body: document, text } = await anyone.get('/openapi.json');
  const routes = Object.keys(document.paths)
    .filter((path) => path.startsWith('/v1'))
    .flatMap((path) => Object.keys(document.paths[path]).map((method) => [method.toUpperCase(), path]));
  const urlOf = (path: string) => path.replace('{campaign}', gm.campaign).replace(/\{\w+\}/, 'some-id');

  it('describes commands, events, queries and problems', () => {
    const { post } = document.paths['/v1/campaigns/{campaign}/commands'];
    expect(post.requestBody.content['application/json'].schema).toBeDefined();
    expect(Object.keys(post.responses.default.content)).toEqual(['application/problem+json']);
    for (const type of ['move.declare', 'move.rolled']) expect(text).toContain(`"${type}"`);

    const { parameters } = document.paths['/v1/campaigns/{campaign}/events'].get;
    expect(parameters.filter(({ required }) => required).map(({ name }) => name)).toEqual(['campaign']);
    expect(parameters.find(({ name }) => name === 'after').schema.type).toBe('integer');
  });

  it('has every schema that it refers to', () => {
    const references = [...text.matchAll(/"\$ref":"(.*?)"/g)].map(([, reference]) => reference);
    const schemas = Object.keys(document.components.schemas).map((name) => `#/components/schemas/${name}`);
    expect(schemas).toEqual(expect.arrayContaining([...new Set(references)]));
  });

  it.each(routes)('has %s %s, which refuses an unknown query field', async (method, path) => {
    const api = new Api(
      service.url,
      document.paths[path][method.toLowerCase()].security?.[0].admin ? ADMIN_KEY : gm.token,
    );
    expectProblem(await api.request(method, `${urlOf(path)}?colour=red`), 400, 'invalid', 'colour');
  });

  it.each(routes.filter(([, path]) => path.includes('campaigns')))(
    'has %s %s behind a token',
    async (method, path) => {
      expectProblem(
        await new Api(service.url, 'a-guess').request(method, urlOf(path)),
        401,
        'unauthenticated',
      );
    },
  );

  it('can be browsed on a page that loads only from this server', async () => {
    const page = await anyone.get('/docs');
    const files = [...page.text.matchAll(/(?:src|href)=["']([^#].*?)["']/g)].map(
      ([, file]) => new URL(file, `${service.url}/docs`),
    );
    expect(files.length).toBeGreaterThan(2);
    for (const file of files) {
      expect(file.origin).toBe(service.url);
      expect((await anyone.get(file.pathname)).status).toBe(200);
    }
  });
});

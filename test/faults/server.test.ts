import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Luck } from '../random/luck.js';
import { Evening } from './support/evening.js';
import { faults } from './support/faults.js';
import { seedOr } from './support/seed.js';
import { ROUTES, ServerSite } from './support/site.js';

describe.each(ROUTES)('on Postgres, %s, nothing is lost when', (route) => {
  let site: ServerSite;
  beforeAll(() => (site = new ServerSite(route)).open(3));
  afterAll(() => site.close());
  const evening = () => new Evening(site.instances, new Luck(seedOr(1)));

  it('three instances have started at once on an empty database', () =>
    evening().play(async () => {
      const { rows } = await site.postgres.session((client) => client.query('SELECT name FROM migrations'));
      expect(rows.length).toBeGreaterThan(0);
      expect(new Set(rows.map(({ name }) => name)).size).toBe(rows.length);
    }));

  it.each(Object.keys(faults))('%s', (name) => evening().play((during) => faults[name](during, site)));
});

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { inMemory } from '../../src/tools/scenario/memory-driver.js';
import { play } from '../../src/tools/scenario/play.js';
import { readScenario } from '../../src/tools/scenario/read-scenario.js';
import { newCampaign } from '../support/api.js';
import { rules } from '../support/rules.js';
import { startService } from '../support/service.js';
import { releases } from './support/releases.js';

const service = await startService();

const isScenario = (file: string) => /^steps:/m.test(readFileSync(file, 'utf8'));

describe.each(releases)('the examples of release $name', ({ examples }) => {
  it.each(examples.filter(isScenario))('%s holds at every step', async (file) => {
    const { failure } = await play(await readScenario(file), inMemory(rules, 'examples'));
    expect(failure).toBeUndefined();
  });

  it.each(examples.filter((file) => !isScenario(file)))('%s installs as a pack', async (file) => {
    const gm = await newCampaign(service);
    const { status, body, text } = await gm.post('/packs', readFileSync(file, 'utf8'));
    expect(status, text).toBe(201);
    expect((await gm.read('/packs')).packs).toContainEqual(
      expect.objectContaining({ id: body.id, builtIn: false }),
    );
  });
});

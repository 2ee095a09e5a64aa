import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';
import { stringify } from 'yaml';
import { run } from '../../src/tools/scenario/run.js';
import { newCampaign } from '../support/api.js';
import { exampleScenarios } from '../support/example-scenarios.js';
import { hunt, succeeded } from '../support/hunt.js';
import { anyOf, damage, damaged, mutations, mutatorOf } from '../support/mutate.js';
import { startService } from '../support/service.js';

const service = await startService();
const gm = await newCampaign(service);
const folder = mkdtempSync(join(tmpdir(), 'tablelog-mutants-'));
afterAll(() => rmSync(folder, { recursive: true }));

const scenarios = exampleScenarios.map(({ title, campaign, steps }) => ({ title, campaign, steps }));
const mutate = mutatorOf(scenarios);
const trials = fc.record({
  which: anyOf([...scenarios.keys()]),
  mutations,
  harm: fc.option(damage, { freq: 2 }),
});

hunt(
  'play gives a mutated scenario a verdict or a reason',
  50,
  trials,
  async ({ which, mutations, harm }) => {
    const file = join(folder, 'mutant.yaml');
    const scenario = scenarios[which];
    writeFileSync(file, harm ? damaged(stringify(scenario), harm) : stringify(mutate(scenario, mutations)));
    const unheard = () => undefined;
    return (await run(file, { seed: 'mutants', verbose: true }, { log: unheard, error: unheard })) === 0;
  },
);

hunt('a mutated scenario is simulated or refused', 25, trials, async ({ which, mutations }) => {
  const { campaign, steps } = scenarios[which];
  const script = { campaign, steps: steps.map(({ events: _events, expect: _expect, ...step }) => step) };
  const question = { scenario: mutate(script, mutations), runs: 2 };
  return succeeded(await gm.post('/simulations', question), service, question);
});

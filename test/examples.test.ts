import { expect, it } from 'vitest';
import { builtInRules } from '../src/log/built-in-rules.js';
import { inMemory } from '../src/tools/scenario/memory-driver.js';
import { play } from '../src/tools/scenario/play.js';
import { readScenario } from '../src/tools/scenario/read-scenario.js';
import { scenariosIn } from './support/example-scenarios.js';

it.each([...scenariosIn('examples'), ...scenariosIn('test/rulings')])(
  '%s holds at every step',
  async (file) => {
    const { failure } = await play(await readScenario(file), inMemory(builtInRules(), 'examples'));
    expect(failure).toBeUndefined();
  },
);

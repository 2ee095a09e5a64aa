import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { builtInRules } from '../src/packs/built-in-rules.js';
import { inMemory } from '../src/scenario/memory-table.js';
import { play } from '../src/scenario/play.js';
import { readScenario } from '../src/scenario/read-scenario.js';

const folder = fileURLToPath(new URL('../examples/', import.meta.url));
const isScenario = (name: string) => /^steps:/m.test(readFileSync(folder + name, 'utf8'));
const examples = readdirSync(folder).filter((name) => name.endsWith('.yaml') && isScenario(name));

it.each(examples)('examples/%s holds at every step', async (name) => {
  const scenario = await readScenario(folder + name);
  const { failure } = await play(scenario, inMemory(builtInRules(), 'examples'));
  expect(failure).toBeUndefined();
});

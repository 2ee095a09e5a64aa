import { readdirSync, readFileSync } from 'node:fs';
import { readScenario } from '../../src/scenario/read-scenario.js';

export const exampleScenarios = await Promise.all(
  readdirSync('examples')
    .map((name) => `examples/${name}`)
    .filter((file) => file.endsWith('.yaml') && /^steps:/m.test(readFileSync(file, 'utf8')))
    .map(readScenario),
);

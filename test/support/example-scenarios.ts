import { readdirSync, readFileSync } from 'node:fs';
import { readScenario } from '../../src/tools/scenario/read-scenario.js';

export const scenariosIn = (folder: string) =>
  readdirSync(folder)
    .map((name) => `${folder}/${name}`)
    .filter((file) => file.endsWith('.yaml') && /^steps:/m.test(readFileSync(file, 'utf8')));

export const exampleScenarios = await Promise.all(scenariosIn('examples').map((file) => readScenario(file)));

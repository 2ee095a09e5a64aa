import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

/** An example game, as a pack to send with a new campaign. */
export const examplePack = (name: string): object =>
  parse(readFileSync(new URL(`../../examples/${name}.yaml`, import.meta.url), 'utf8'));

export const lamplighters = examplePack('lamplighters');

import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

/** The example game, as a pack to send with a new campaign. */
export const lamplighters: object = parse(
  readFileSync(new URL('../../examples/lamplighters.yaml', import.meta.url), 'utf8'),
);

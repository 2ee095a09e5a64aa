import { readFileSync } from 'node:fs';
import { Validator } from '@cfworker/json-schema';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { packJsonSchema } from '../../src/tools/packs/pack-json-schema.js';

const text = `${JSON.stringify(packJsonSchema(), null, 2)}\n`;
const validator = new Validator(JSON.parse(text), '7');
const lamplighters = readFileSync('examples/lamplighters.yaml', 'utf8');

it('has docs/reference/pack.schema.json as `npm run reference` writes it', async () => {
  await expect(text).toMatchFileSnapshot('../../docs/reference/pack.schema.json');
});

it.each([
  'machines/packs/basic-moves.yaml',
  'machines/packs/magic-moves.yaml',
  'machines/packs/basic-moves.v2.yaml',
  'machines/packs/magic-moves.v2.yaml',
  'examples/lamplighters.yaml',
])('takes %s', (file) => {
  expect(validator.validate(parse(readFileSync(file, 'utf8'))).valid).toBe(true);
});

it.each([
  ['type: wound', 'type: wund'],
  ['type: wound', 'type: wound, amount: two'],
  ['type: lose, resource: oil', 'type: lose'],
  ['that: $target', 'that: { type: has }'],
  ['range: 7-9', 'range: middling'],
  ['count: 2', 'cuont: 2'],
])('refuses %s written as %s', (right, wrong) => {
  expect(validator.validate(parse(lamplighters.replace(right, wrong))).valid).toBe(false);
});

it('describes every key of a pack and of a move', () => {
  const { properties } = JSON.parse(text);
  const keys = [...Object.entries(properties), ...Object.entries(properties.moves.items.properties)];
  expect(keys.filter(([, schema]) => !schema.description).map(([key]) => key)).toEqual([]);
});

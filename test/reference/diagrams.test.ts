import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { machinesOf } from '../../machines/analysis/catalogue.js';
import { designWith, readingOf } from '../../machines/analysis/design.js';
import { draw, type Drawing } from '../../src/tools/design/drawing.js';
import { rules } from '../support/rules.js';

const docs = new URL('../../docs/', import.meta.url);
const reading = readingOf(rules, designWith(rules));
const ids = machinesOf(rules).map(({ id }) => id);

it.each(ids)('has docs/reference/diagrams/%s.svg as `npm run reference` draws it', async (machine) => {
  const { text } = (await draw(reading, { machine, format: 'svg' })) as Drawing;
  await expect(text).toMatchFileSnapshot(`../../docs/reference/diagrams/${machine}.svg`);
});

it('keeps a diagram of each machine and no other, and the manual shows them all', () => {
  const files = ids.map((id) => `${id}.svg`).sort();
  const shown = readFileSync(new URL('designing/diagrams.md', docs), 'utf8').match(
    /(?<=\]\(\.\.\/reference\/diagrams\/)[^)]+/g,
  );
  expect(readdirSync(new URL('reference/diagrams', docs)).sort()).toEqual(files);
  expect([...new Set(shown)].sort()).toEqual(files);
});

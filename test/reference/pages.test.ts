import { expect, it } from 'vitest';
import { pages } from './pages.js';

it.each(Object.keys(pages))('has docs/reference/%s.md as `npm run reference` writes it', async (name) => {
  await expect(pages[name]).toMatchFileSnapshot(`../../docs/reference/${name}.md`);
});

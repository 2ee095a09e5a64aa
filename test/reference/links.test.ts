import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, it } from 'vitest';

const manual = readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name));
const pages = new Map(
  ['README.md', ...manual].filter((path) => path.endsWith('.md')).map((path) => [path, read(path)]),
);

/** Anchors are made as GitHub makes them: a repeated heading gets a number. */
function read(path: string) {
  const anchors = new Set<string>();
  const links: string[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(path, 'utf8')), (token) => {
    if (token.type === 'link' || token.type === 'image') links.push(token.href);
    if (token.type !== 'heading') return;
    const slug = token.text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-');
    let anchor = slug;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.add(anchor);
  });
  return { anchors, links: links.filter((link) => !URL.canParse(link)) };
}

function resolves(page: string, link: string) {
  const [file, anchor] = link.split('#').map(decodeURIComponent);
  const target = file ? join(dirname(page), file) : page;
  return anchor ? pages.get(target)?.anchors.has(anchor) : existsSync(target);
}

it('has a file and a heading for every relative link in the README and the manual', () => {
  const links = [...pages].flatMap(([page, { links }]) => links.map((link) => ({ page, link })));
  expect(links).toContainEqual({ page: 'README.md', link: 'docs/concepts.md' });
  expect(links.filter(({ page, link }) => !resolves(page, link))).toEqual([]);
});

import fc from 'fast-check';
import { marked } from 'marked';
import { expect, it } from 'vitest';
import { bullets, heading, plain } from './markdown.js';

const PIECES = [
  ...'\\`*_[]()<>~|#&$!-+=.:@/ \n\t1a',
  ...[
    '```',
    '    ',
    '1. ',
    '2) ',
    '---',
    '[x] ',
    '&amp;',
    '<b>',
    '[a](b)',
    'https://a.example',
    'www.a.example',
    'a@b.example',
  ],
];
const typed = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join(''))
  .filter((text) => /\S/.test(text));

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };
const asRead = (html) => html.replace(/&\w+;/g, (entity) => ENTITIES[entity]).replaceAll('\u200B', '');

it('renders whatever was typed as that text, in a list and in a heading', () => {
  fc.assert(
    fc.property(typed, (text) => {
      const html = marked.parse(`${heading(2, text)}\n\n${bullets([text])}`);
      const [, ...shown] = /^<h2>([^<]*)<\/h2>\n<ul>\n<li>([^<]*)<\/li>\n<\/ul>\n$/.exec(html) ?? [];
      const line = text.replace(/\s+/g, ' ').trim();
      expect(shown.map(asRead), html).toEqual([line, line]);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it.each(['@everyone', '<@123>', '<!channel>', '#general', 'chat.example', 'https://127.0.0.1', '\u202E'])(
  'leaves a chat no %s to act on',
  (live) => {
    expect(plain(`See ${live} now`).replaceAll('\\', '')).not.toContain(live);
  },
);

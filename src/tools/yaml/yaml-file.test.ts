import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { parseYaml, readYamlFile } from './yaml-file.js';

const folder = mkdtempSync(join(tmpdir(), 'tablelog-yaml-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(bytes) {
  const file = join(folder, 'saved.yaml');
  writeFileSync(file, bytes);
  return readYamlFile(file);
}

const text = 'name: Zoë 龍\nglyphs:\n  - faden\n  - stoss\n';
const value = { name: 'Zoë 龍', glyphs: ['faden', 'stoss'] };

describe('a file as people save it', () => {
  it.each([
    ['a byte order mark', `\uFEFF${text}`],
    ['Windows line ends', text.replaceAll('\n', '\r\n')],
    ['old Mac line ends', text.replaceAll('\n', '\r')],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16, big-endian and unmarked', Buffer.from(text, 'utf16le').swap16()],
    ['JSON indented with tabs', '{\t"name": "Zoë 龍",\n\t"glyphs": [\n\t\t"faden",\n\t\t"stoss"]}'],
  ])('reads the same values on the same lines with %s', async (_form, bytes) => {
    const file = await saved(bytes);
    expect(file.value).toEqual(value);
    expect(file.lineOf(['glyphs', 1])).toBe(4);
  });

  it('names the line of a byte that is not UTF-8', async () => {
    await expect(saved(Buffer.from('a: 1\nname: Zoë\n', 'latin1'))).rejects.toThrow(
      /:2: .*Save the file as UTF-8/,
    );
  });

  it('says so when the file is missing, a folder or too large', async () => {
    await expect(readYamlFile(join(folder, 'none.yaml'))).rejects.toThrow('no such file');
    await expect(readYamlFile(folder)).rejects.toThrow('is a folder');
    await expect(saved('#'.repeat(3_000_000))).rejects.toThrow('over 2 MB');
  });
});

describe('YAML', () => {
  it('keeps dates and "no" as text, even under a 1.1 directive', () => {
    expect(parseYaml('f', '%YAML 1.1\n---\n[no, 2024-01-02, 1:30]').value).toEqual([
      'no',
      '2024-01-02',
      '1:30',
    ]);
  });

  it('follows aliases and merges', () => {
    const file = parseYaml('f', 'a: &a\n  x: 1\nb: *a\nc: { <<: *a, y: 2 }');
    expect(file.value).toEqual({ a: { x: 1 }, b: { x: 1 }, c: { x: 1, y: 2 } });
    expect(file.lineOf(['b', 'x'])).toBe(2);
  });

  it('gives the line of the nearest holder for what is not there', () => {
    expect(parseYaml('f', text).lineOf(['glyphs', 7, 'id'])).toBe(2);
  });

  it.each([
    ['a: 1\nb: [1, 2\nc: 3', /^f:3: This is not valid YAML/],
    ['a: 1\na: 2', /^f:2: This key is given twice/],
    ['a: 1\n---\nb: 2', /^f:2: A second document/],
    ['a: 1\nb: *c', /^f:2: \*c has no &c/],
    ['a: 1\nb: &b [*b]', /^f:2: \*b stands inside itself/],
    ['a: &a 1\nb: { <<: *a }', /^f:2: << merges a mapping/],
    ['a: 1\nb: { wounds:2 }', /^f:2: "wounds:2" has no value/],
    ['a: { text: Run, now }', /^f:1: "now" has no value/],
    ['```yaml\na: 1\n```', /^f:1: This is a Markdown fence/],
    ['// Saved\n{ "a": 1 }', /^f:1: A comment starts with #/],
    ['a:\u00A01\nb: 2', /^f:1: .*no-break space/],
    ['a: 1\nb: .inf', /^f:2: .inf is not a number/],
    ['a: 1\nb: !!binary aGk=', /^f:2: .*tag/],
  ])('refuses %j with its line', (source, fault) => {
    expect(() => parseYaml('f', source)).toThrow(fault);
  });

  const doubling = (pair) =>
    [
      'a0: &a0 { x: 1 }',
      ...Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} ${pair(`*a${n}`)}`),
    ].join('\n');

  it.each([
    ['lists', doubling((alias) => `[${alias}, ${alias}]`)],
    ['merges', doubling((alias) => `{ <<: [${alias}, ${alias}] }`)],
    ['one long text', `a: &a ${'x'.repeat(100_000)}\nb: [${'*a, '.repeat(100)}]`],
  ])('refuses an alias bomb of %s', (_kind, source) => {
    expect(() => parseYaml('f', source)).toThrow(/^f:\d+: With its aliases written out/);
  });

  it('refuses nesting that would overflow the stack', () => {
    expect(() => parseYaml('f', '['.repeat(20_000) + ']'.repeat(20_000))).toThrow(
      /^f:1: This is nested too deeply/,
    );
  });
});

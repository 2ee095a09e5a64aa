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
    ['UTF-16, big-endian', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['UTF-16 with no byte order mark', Buffer.from(text, 'utf16le')],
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

  it('keeps a replacement character that was typed', async () => {
    expect((await saved('a: \uFFFD')).value).toEqual({ a: '\uFFFD' });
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

  it.each(['a: 1\n---', '---\na: 1\n---\n\n', 'a: 1\r\n--- # The end\r\n# Notes\r\n', 'a: 1\n...\n---\n'])(
    'reads %j, with its closing rule, as one document',
    (source) => expect(parseYaml('f', source).value).toEqual({ a: 1 }),
  );

  it.each([
    ['name: Room #5', [[1, 12]]],
    ['a: 1\ntext: #1 fan', [[2, 7]]],
    ['- Take the\n  first #1 slot.', [[2, 9]]],
    ['a: "Room #5"\nb: Room#5\nc: Room # The fifth\nd: 5 #five\n#e: Room\nf: |\n  Room #5\ng:\n#h', []],
  ])('doubts each text that a # cuts short in %j', (source, places) => {
    expect(parseYaml('f', source).doubts.map(({ span }) => [span.line, span.column])).toEqual(places);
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

  it.each([
    'a: 1\nb: "Run\nc: 2\nd: 3',
    "a: 1\nb: 'Tis late\n\n\nc: 2",
    'a: 1\nb: "Run\n  c: 2\n  d: "Hide"',
    'a: "x"\nb: "Run\n  and run\n  on',
    'a:\n [ "Run, "Hide" ]',
    'a:\n [ "Run },\n   { c: 2 } ]\nd: 3',
  ])('finds where the unclosed quote of %j opens', (source) => {
    expect(() => parseYaml('f', source)).toThrow(
      expect.objectContaining({
        span: expect.objectContaining({ line: 2, column: 4 }),
        message: expect.stringContaining('never closed'),
      }),
    );
  });

  it('takes no quote in a text for an unclosed one', () => {
    expect(() => parseYaml('f', 'a: |\n  "Run\nb: It\'s\n\tc: 1')).toThrow(/^f:4: .*Indent with spaces/);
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

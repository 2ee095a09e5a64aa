import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cli } from '../support/compile.js';

const tablelog = (...args: string[]) => execFileSync(process.execPath, [cli, ...args], { encoding: 'utf8' });

it('offers --help and --json on every subcommand', () => {
  const names = [...tablelog('--help').matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(['serve', 'play', 'export', 'import', 'verify', 'replay']));
  // All that mcp prints is JSON-RPC already.
  for (const name of names.filter((one) => one !== 'mcp'))
    expect(tablelog(name, '--help'), name).toContain('--json');
});

it("tells the package's version", () => {
  expect(tablelog('--version').trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

it('replays as JSON the story that it tells as text', () => {
  const replay = ['replay', 'test/stored/every-event-1.jsonl', '--kind', 'note.added'];
  const lines = tablelog(...replay, '--json')
    .trimEnd()
    .split('\n');
  const text = tablelog(...replay);
  for (const { type, lastSeq, story } of lines.map((line) => JSON.parse(line))) {
    expect(type).toBe('note.add');
    expect(text).toMatch(new RegExp(`^ *${lastSeq}  `, 'm'));
    expect(text).toContain(story[0].text);
  }
});

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { cli } from '../support/compile.js';
import { packWith } from '../support/readings.js';

const tablelog = (...words: string[]) => spawnSync(process.execPath, [cli, ...words], { encoding: 'utf8' });

it.each([
  ['odds defend --modifier -1', /a miss +│ 6- +│ 7\/12 \(58\.3%\)/],
  ['odds --json defend --modifier +1', /"bands":\{"strong":"5\/18"/],
  ['odds clash --against -2', /You win +│ 229\/400/],
  ['odds attunement --spellcaster 3', /Expected Essence: 3\/1/],
  ['odds draw --deck B:4\nG:6 --cost 1BB --cards 4', /23\/42/],
  ['odds mastery --modifier 2', /24\/5 \(4\.80\)/],
  ['odds project brew-alchemy --complexity 2', /Brew Alchemy.*144\/49/],
  ['paths light-a-lamp --pack examples/lamplighters.yaml', /Player picks: You spill oil +│.*\n/],
])('answers %j', (line, expected) => {
  expect(tablelog(...line.split(' '))).toMatchObject({ status: 0, stdout: expect.stringMatching(expected) });
});

it('refuses a question in one line', () => {
  expect(tablelog('odds', 'defnd')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'tablelog: There is no move "defnd". Did you mean "defend"?\n',
  });
});

it("reaches a move with a question's name, and prints its text as text", () => {
  const folder = mkdtempSync(join(tmpdir(), 'tablelog-odds-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'own.json');
  writeFileSync(file, JSON.stringify(packWith({}, { id: 'clash', name: 'Clash\u001b[2J' })));
  expect(tablelog('odds', 'clash', '--pack', file).stderr).toContain('tablelog odds move clash');
  expect(tablelog('odds', 'move', 'clash', '--pack', file).stdout).toContain('Clash\\u001b[2J: 2d6 +0');
});

import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { compiled } from '../support/compile.js';

const blocks = [...readFileSync('docs/designing/tutorial.md', 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms)];

it('goes from an empty file to a played move, as the tutorial says', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'tablelog-tutorial-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const statuses = [];
  for (const [, language, text] of blocks) {
    if (language === 'yaml') {
      appendFileSync(join(cwd, text!.includes('steps:') ? 'first-night.yaml' : 'night.yaml'), text!);
      continue;
    }
    for (const session of text!.split('$ npx tablelog ').slice(1)) {
      const [command, ...words] = session.trimEnd().split('\n');
      const main = join(compiled, 'src/cli/main.js');
      const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...command!.split(' ')], { cwd });
      for (const line of words) expect(`${stdout}${stderr}`).toContain(line);
      statuses.push(status);
    }
  }
  expect(statuses).toEqual([1, 0, 0, 0, 0]);
});

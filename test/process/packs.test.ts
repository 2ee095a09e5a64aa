import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { Tablelog } from '../../src/client/index.js';
import { ADMIN_KEY } from '../support/api.js';
import { cli } from '../support/compile.js';
import { serve } from '../support/process.js';

const cwd = mkdtempSync(join(tmpdir(), 'tablelog-packs-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const tablelog = (line: string, env = {}) =>
  spawnSync(process.execPath, [cli, ...line.split(' ')], { cwd, env, encoding: 'utf8' });

const head = (id) => `id: ${id}\nversion: 1\nname: ${id}\n`;
writeFileSync(
  join(cwd, 'camp.yaml'),
  `${head('camp')}moves: [{ id: nap, name: Nap, dice: none, outcome: { text: Zz } }]`,
);
writeFileSync(join(cwd, 'omen.yaml'), `${head('omen')}alterations:\n  - { id: a, name: A, alters: nap }`);
const unknownMove = 'omen.yaml:5:23: error: There is no move "nap". [unknown-move]';

it('lints files in order, and exits by what it finds', { timeout: 120_000 }, () => {
  expect(tablelog('lint omen.yaml')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(unknownMove),
  });
  expect(tablelog('lint omen.yaml --pack camp.yaml').status).toBe(0);
  const { status, stdout } = tablelog('lint absent.yaml omen.yaml --json');
  expect([status, JSON.parse(stdout)]).toMatchObject([2, { findings: [{ file: 'omen.yaml', line: 5 }] }]);
});

it('installs a pack in a campaign, or says on which line it is wrong', { timeout: 120_000 }, async () => {
  const { url } = await serve({ TABLELOG_DATA: join(cwd, 'data'), TABLELOG_ADMIN_KEY: ADMIN_KEY }).started();
  const { id, token } = await new Tablelog({ url, adminKey: ADMIN_KEY }).createCampaign({ name: 'Night' });
  const install = (file) =>
    tablelog(`pack install ${file} --campaign ${id}`, { TABLELOG_URL: url, TABLELOG_TOKEN: token });

  expect(install('omen.yaml')).toMatchObject({ status: 1, stderr: expect.stringContaining(unknownMove) });
  expect(install('camp.yaml')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('version 1 of "camp"'),
  });
  expect(install('omen.yaml')).toMatchObject({ status: 0, stderr: '' });
  expect(install('omen.yaml')).toMatchObject({ status: 1, stderr: expect.stringContaining('as version 2') });
});

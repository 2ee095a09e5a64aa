import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ADMIN_KEY, SeatApi } from '../support/api.js';
import { cli } from '../support/compile.js';
import { playedCampaign } from '../support/exports.js';
import { serve } from '../support/process.js';

it('exports, verifies and imports from the command line', { timeout: 120_000 }, async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'tablelog-export-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const server = await serve({ TABLELOG_DATA: join(cwd, 'data'), TABLELOG_ADMIN_KEY: ADMIN_KEY }).started();
  const { gm } = await playedCampaign(server);
  const last = (await gm.events()).at(-1);
  const env = { TABLELOG_URL: server.url, TABLELOG_TOKEN: gm.token, TABLELOG_ADMIN_KEY: ADMIN_KEY };
  const tablelog = (args: string[], input?: string) =>
    spawnSync(process.execPath, [cli, ...args], { cwd, env, input, encoding: 'utf8' });

  const exported = tablelog(['export', gm.campaign, '-o', 'gate.jsonl', '--json']);
  expect(JSON.parse(exported.stdout).head).toEqual({ seq: last.seq, hash: last.hash });
  expect(readdirSync(cwd).sort()).toEqual(['data', 'gate.jsonl']);
  expect(tablelog(['verify', 'gate.jsonl', '--head', last.hash])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/2 server rolls.*\n.*1 roll not checked yet/),
  });
  const { id, token } = JSON.parse(tablelog(['import', 'gate.jsonl', '--json']).stdout);

  const altered = readFileSync(join(cwd, 'gate.jsonl'), 'utf8').replace('"name":"GM"', '"name":"Me"');
  const verdict = tablelog(['verify', '-', '--json'], altered);
  expect([verdict.status, JSON.parse(verdict.stdout)]).toMatchObject([
    1,
    { ok: false, fault: { line: 4, seq: 3 } },
  ]);
  expect(tablelog(['import', '-'], altered)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('line 4'),
  });
  expect(tablelog(['import', 'absent.jsonl'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such file'),
  });

  expect((await new SeatApi(server.url, id, token).events())[last.seq - 1]).toEqual(last);
});

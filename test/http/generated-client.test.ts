import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import openapiTS, { astToString } from 'openapi-typescript';
import { expect, it, onTestFinished } from 'vitest';
import { ADMIN_KEY } from '../support/api.js';
import { playAMove } from '../support/generated-client.js';
import { startService } from '../support/service.js';

const service = await startService();

it('type-checks a front end against a client generated from the served document', async () => {
  // Under node_modules, so that openapi-fetch is found.
  mkdirSync('node_modules/.cache', { recursive: true });
  const folder = mkdtempSync('node_modules/.cache/generated-client-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const types = await openapiTS(new URL(`${service.url}/openapi.json`));
  writeFileSync(join(folder, 'generated-types.ts'), astToString(types));
  copyFileSync('test/support/generated-client.ts', join(folder, 'front-end.mts'));

  const flags = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext'];
  const tsc = ['node_modules/typescript/bin/tsc', ...flags, join(folder, 'front-end.mts')];
  const { stdout, code } = await promisify(execFile)(process.execPath, tsc).catch((failure) => failure);
  expect({ stdout, code }).toEqual({ stdout: '' });
}, 120_000);

it('plays a move through that front end', async () => {
  const { total, refusals, ada } = await playAMove(service.url, ADMIN_KEY);
  expect({ total, refusals }).toEqual({ total: 8, refusals: ['not-now', 'invalid'] });
  expect(ada).toMatchObject({ name: 'Ada', wounds: 2 });
});

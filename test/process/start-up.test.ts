import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { serve } from '../support/process.js';

const folder = mkdtempSync(join(tmpdir(), 'tablelog-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function complaintOf(settings: Record<string, string>) {
  const { code, stdout, stderr } = await serve(settings).ended;
  expect({ code, stdout, stderr }).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^tablelog: .+\n$/),
  });
  return stderr;
}

describe('a start that fails says in one line what to do', () => {
  it('about bad settings', async () => {
    const complaint = await complaintOf({ PORT: 'eighty', DATABASE_URL: 'mysql://me:hunter2@db' });
    expect(complaint).toMatch(/PORT must be a number.*DATABASE_URL must look like postgres:/);
    expect(complaint).not.toContain('hunter2');
  });

  it('about a database that hangs up', async () => {
    const rude = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    onTestFinished(() => void rude.close());
    await once(rude, 'listening');
    const address = `127.0.0.1:${(rude.address() as AddressInfo).port}/game`;

    const complaint = await complaintOf({ DATABASE_URL: `postgres://me:hunter2@${address}` });
    expect(complaint).toContain(address);
    expect(complaint).toContain('correct DATABASE_URL');
    expect(complaint).not.toContain('hunter2');
  });

  it("about a platform where the lock's addon does not load, which only the embedded database needs", async () => {
    const settings = { NODE_OPTIONS: '--no-addons', TABLELOG_DATA: join(folder, 'unlocked') };
    expect(await complaintOf(settings)).toMatch(/can't lock its folder here.*Set DATABASE_URL/);
    const DATABASE_URL = `postgres:///game?host=${folder}`;
    expect(await complaintOf({ ...settings, DATABASE_URL })).toContain('correct DATABASE_URL');
  });

  it('about a data folder that is a file', async () => {
    writeFileSync(join(folder, 'file'), '');
    expect(await complaintOf({ TABLELOG_DATA: join(folder, 'file') })).toContain('Set TABLELOG_DATA');
  });

  it('about data from another version of Postgres', async () => {
    mkdirSync(join(folder, 'postgres'));
    writeFileSync(join(folder, 'postgres/PG_VERSION'), '9\n');
    expect(await complaintOf({ TABLELOG_DATA: folder })).toContain('written by Postgres 9');
  });
});

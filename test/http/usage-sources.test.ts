import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { EventLog } from '../../src/log/event-log.js';
import { SessionIndex } from '../../src/log/session-index.js';
import { campaignUsage } from '../../src/api/design/campaign-usage.js';
import { reportOnFile } from '../../src/tools/usage/file-report.js';
import { exportOf, playedCampaign } from '../support/exports.js';
import { rules } from '../support/rules.js';
import { startService } from '../support/service.js';

const service = await startService();
const folder = mkdtempSync(join(tmpdir(), 'tablelog-usage-'));
afterAll(() => rmSync(folder, { recursive: true }));

const machine = 'force-your-way';
const seats = await playedCampaign(service);
const sources = { rules, log: service.app.get(EventLog), sessionIndex: service.app.get(SessionIndex) };

async function fromExport(who, asked) {
  const file = join(folder, `${who}.jsonl`);
  writeFileSync(file, await exportOf(seats[who]));
  return reportOnFile(file, asked);
}

// Ada rolls once in each session, and a hidden character once in the first.
it.each([
  ['gm', undefined, 3],
  ['gm', 1, 2],
  ['ada', undefined, 2],
  ['ada', 1, 1],
  ['ada', 2, 1],
])('counts what %s saw of session %s, from the log and from an export alike', async (who, session, rolls) => {
  const seat = { id: who, name: who, role: who === 'gm' ? 'gm' : 'player', characters: [who] };
  const head = { campaign: seats.gm.campaign, seq: await seats.gm.seq() };
  const usage = await campaignUsage(sources, { seat, head }, machine, session);
  expect(usage).toMatchObject({ plays: rolls, rolls, unmatched: 0 });
  expect(JSON.parse(await fromExport(who, { machine, session, format: 'json' }))).toEqual(usage);
});

it('lists the machines, and lays the counts over a diagram', async () => {
  expect(await fromExport('gm', { format: 'table' })).toMatch(/\(force-your-way\) +│ +3 │/);
  expect(await fromExport('gm', { machine, format: 'dot' })).toMatch(/expected \d+%/);
});

it('refuses a session or a machine that there is not', async () => {
  expect((await fromExport('gm', { session: 3, format: 'table' })).detail).toMatch(/no session 3.*last is 2/);
  expect((await fromExport('gm', { machine: 'defnd', format: 'svg' })).detail).toMatch(/no machine.*defend/);
});

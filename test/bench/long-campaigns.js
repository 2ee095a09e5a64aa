// A short campaign and a long one on one server, and a fair way to time them side by side.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { inTurns } from './figures.js';

const SIZES = [1_000, 100_000];

/** The server that TABLELOG_URL and TABLELOG_ADMIN_KEY name, or else the one in dist/. */
async function serve() {
  const { TABLELOG_URL, TABLELOG_ADMIN_KEY, DATABASE_URL } = process.env;
  if (TABLELOG_URL && TABLELOG_ADMIN_KEY)
    return { name: TABLELOG_URL, url: TABLELOG_URL, adminKey: TABLELOG_ADMIN_KEY, stop: () => undefined };

  const adminKey = 'the-admin-key-of-the-benchmark';
  const folder = mkdtempSync(join(tmpdir(), 'tablelog-bench-'));
  const env = {
    ...process.env,
    PORT: '0',
    TABLELOG_DATA: folder,
    TABLELOG_ADMIN_KEY: adminKey,
    TABLELOG_LOG: 'warn',
    TABLELOG_RATE_LIMIT: '0',
  };
  const server = spawn(process.execPath, ['dist/src/cli/main.js', 'serve'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  async function stop() {
    server.kill();
    await ended;
    rmSync(folder, { recursive: true });
  }
  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (url) return { name: DATABASE_URL ? 'Postgres server' : 'Embedded Postgres', url, adminKey, stop };
  }
  await stop();
  throw new Error('The server did not start.');
}

function caller(url, token) {
  return async function call(path, body, method = body ? 'POST' : 'GET') {
    const headers = { authorization: `Bearer ${token}` };
    const reply = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    const text = await reply.text();
    if (reply.ok) return text && JSON.parse(text);
    if (reply.status !== 429) throw new Error(`${path}: ${text}`);
    await setTimeout(1000 * Number(reply.headers.get('retry-after')));
    return call(path, body, method);
  };
}

/** Four characters make moves until the log is long enough. */
async function playUpTo({ call, ends }, events, movesASession) {
  const send = async (command) => ends.push((await call('/commands', command)).seq);
  await send({ type: 'character.add', id: 'student', name: 'Student', count: 4 });
  for (let turn = 1; ends.at(-1) < events; turn++) {
    if (turn % movesASession === 0) await send({ type: 'session.end' });
    const character = `student-${(turn % 4) + 1}`;
    await send({ type: 'move.declare', flow: 'm', character, move: 'force-your-way' });
    await send({ type: 'move.roll', flow: 'm', dice: [3, 4] });
    await send({ type: 'move.choose', flow: 'm', options: ['wound'] });
  }
}

/** Plays both campaigns, prints the table that `measure` makes of them, and deletes them. */
export async function withCampaigns({ movesASession = Infinity }, measure) {
  const { name, url, adminKey, stop } = await serve();
  const admin = caller(`${url}/v1/campaigns`, adminKey);
  const campaigns = [];
  try {
    for (const size of SIZES) {
      const { id, token } = await admin('', { name: 'Benchmark', dice: 'table' });
      campaigns.push({ url, id, token, call: caller(`${url}/v1/campaigns/${id}`, token), ends: [] });
      await playUpTo(campaigns.at(-1), size, movesASession);
    }
    const rows = await measure(campaigns);
    console.log(`${name}, ${cpus().length} x ${cpus()[0].model}`);
    console.table(rows);
  } finally {
    await Promise.all(campaigns.map(({ id }) => admin(`/${id}`, undefined, 'DELETE'))).finally(stop);
  }
}

/** The golden ratio spreads the samples evenly over the log, the same way in every run. */
export const spread = (ends, sample) => ends[Math.floor(((sample * 0.618034) % 1) * (ends.length - 1))];

/** A row of medians. */
export async function compare(campaigns, samples, millisecondsOf) {
  const sides = campaigns.map((campaign) => (sample) => millisecondsOf(campaign, sample));
  const [short, long] = await inTurns(samples, sides);
  return {
    '1,000 events, ms': short.toFixed(1),
    '100,000 events, ms': long.toFixed(1),
    ratio: (long / short).toFixed(2),
  };
}

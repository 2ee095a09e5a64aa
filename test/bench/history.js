// Times the past in a long campaign beside a short one, on one server in one run. Build first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const SIZES = [1_000, 100_000];
const SAMPLES = 200;
const ADMIN_KEY = 'the-admin-key-of-the-benchmark';

async function serve(folder) {
  const env = {
    ...process.env,
    PORT: '0',
    TABLELOG_DATA: folder,
    TABLELOG_ADMIN_KEY: ADMIN_KEY,
    TABLELOG_LOG: 'warn',
    TABLELOG_RATE_LIMIT: '0',
  };
  const server = spawn(process.execPath, ['dist/src/cli/main.js', 'serve'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (url) return { server, url };
  }
  throw new Error('The server did not start.');
}

function caller(url, token) {
  return async (path, body) => {
    const request = { method: body ? 'POST' : 'GET', headers: { authorization: `Bearer ${token}` } };
    const reply = await fetch(url + path, { ...request, body: JSON.stringify(body) });
    if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
    return reply.json();
  };
}

/** Four characters make moves until the log is long enough. */
async function playUpTo(url, events) {
  const { id, token } = await caller(url, ADMIN_KEY)('/v1/campaigns', { name: 'Benchmark', dice: 'table' });
  const call = caller(`${url}/v1/campaigns/${id}`, token);
  const ends = [];
  const send = async (command) => ends.push((await call('/commands', command)).seq);
  await send({ type: 'character.add', id: 'student', name: 'Student', count: 4 });
  for (let turn = 0; ends.at(-1) < events; turn++) {
    await send({
      type: 'move.declare',
      flow: 'm',
      character: `student-${(turn % 4) + 1}`,
      move: 'force-your-way',
    });
    await send({ type: 'move.roll', flow: 'm', dice: [3, 4] });
    await send({ type: 'move.choose', flow: 'm', options: ['wound'] });
  }
  return { call, ends };
}

/** The golden ratio spreads the samples evenly over the log, the same way in every run. */
const spread = (ends, sample) => ends[Math.floor(((sample * 0.618034) % 1) * (ends.length - 1))];

const MEASURES = {
  'state at a past seq': ({ call, ends }, sample) => call(`/state?at=${spread(ends, sample)}`),
  'last page of events': ({ call, ends }) => call(`/events?before=${ends.at(-1) + 1}`),
  'last page of the replay': ({ call, ends }) => call(`/replay?before=${ends.at(-1) + 1}`),
  rewind: ({ call, ends }, sample) => call('/commands', { type: 'history.rewind', to: spread(ends, sample) }),
};

/** The campaigns take turns, so that whatever else the machine does falls on both. */
async function medians(campaigns, measure) {
  const times = campaigns.map(() => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [index, campaign] of campaigns.entries()) {
      const began = performance.now();
      await measure(campaign, sample);
      times[index].push(performance.now() - began);
    }
  }
  return times.map((list) => list.sort((a, b) => a - b)[SAMPLES / 2]);
}

const folder = mkdtempSync(join(tmpdir(), 'tablelog-bench-'));
const { server, url } = await serve(folder);
try {
  const campaigns = [];
  for (const size of SIZES) campaigns.push(await playUpTo(url, size));
  const rows = {};
  for (const [name, measure] of Object.entries(MEASURES)) {
    const [short, long] = await medians(campaigns, measure);
    rows[name] = {
      '1,000 events, ms': short.toFixed(1),
      '100,000 events, ms': long.toFixed(1),
      ratio: (long / short).toFixed(2),
    };
  }
  console.log(
    `${process.env.DATABASE_URL ? 'Postgres server' : 'Embedded Postgres'}, ${cpus().length} x ${cpus()[0].model}`,
  );
  console.table(rows);
} finally {
  server.kill();
  await once(server, 'exit');
  rmSync(folder, { recursive: true });
}

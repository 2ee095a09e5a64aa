import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { type CommandReply, type TableEvent, Tablelog } from '../../src/client/index.js';
import { ADMIN_KEY, newCampaign } from '../support/api.js';
import { badNetwork } from '../support/bad-network.js';
import { serve } from '../support/process.js';

const folder = mkdtempSync(join(tmpdir(), 'tablelog-'));
const settings = { TABLELOG_DATA: folder, TABLELOG_ADMIN_KEY: ADMIN_KEY };
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const texts = Array.from({ length: 90 }, (_, n) => `Note ${n}: Stoß ✨`);
const restarts = new Map<string, NodeJS.Signals>([
  [texts[30], 'SIGKILL'],
  [texts[60], 'SIGTERM'],
]);

it('a client ends with exactly the log, through cut connections, a crash and a restart', async () => {
  let server = await serve(settings).started();
  const gm = await newCampaign(server);
  const network = await badNetwork(server.url, 7, 15);
  const campaign = new Tablelog({ url: network.url, retries: 50, backOffMs: 1 }).campaign({
    id: gm.campaign,
    token: gm.token!,
  });

  const leaving = new AbortController();
  const heard: TableEvent[] = [];
  const listening = (async () => {
    for await (const event of campaign.events({ signal: leaving.signal })) heard.push(event);
  })();
  const live = campaign.live({ waiting: true });
  const statuses = new Set<string>();
  onTestFinished(live.subscribe(({ status }) => statuses.add(status)));
  onTestFinished(() => leaving.abort());

  const outages: number[] = [];
  async function restart(signal: NodeJS.Signals) {
    const before = network.faults.serverAway;
    await server.stop(signal);
    server = await serve(settings).started();
    network.leadTo(server.url);
    outages.push(network.faults.serverAway - before);
  }

  // Three senders, so that commands are on their way when the server goes.
  const unsent = [...texts];
  const replies: CommandReply[] = [];
  async function sendNotes() {
    for (let text = unsent.shift(); text; text = unsent.shift()) {
      const signal = restarts.get(text);
      const [reply] = await Promise.all([
        campaign.send({ type: 'note.add', text }),
        signal && restart(signal),
      ]);
      replies.push(reply);
    }
  }
  await Promise.all([sendNotes(), sendNotes(), sendNotes()]);

  const log: TableEvent[] = await gm.via(server).events();
  const { seq, state } = await gm.via(server).read('/state');
  await expect.poll(() => heard.at(-1)?.seq, { timeout: 30_000 }).toBe(seq);
  await expect.poll(() => live.current().table?.seq, { timeout: 30_000 }).toBe(seq);
  leaving.abort();
  await listening;

  const notes = log.flatMap((event) => (event.type === 'note.added' ? [event.data.text] : []));
  const replied = replies.flatMap(({ events }) => events).sort((a, b) => a.seq - b.seq);
  expect(heard).toEqual(log);
  expect(notes.sort()).toEqual(texts.toSorted());
  expect(replied).toEqual(log.filter(({ command }) => command.type === 'note.add'));
  expect(live.current().table?.state).toEqual(state);

  expect([...statuses].sort()).toEqual(['connecting', 'live', 'offline']);
  expect(outages.map((refused) => refused > 0)).toEqual([true, true]);
  for (const [fault, count] of Object.entries(network.faults)) expect(count, fault).toBeGreaterThan(0);
}, 120_000);

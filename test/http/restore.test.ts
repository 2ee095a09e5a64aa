import { describe, expect, it, onTestFinished } from 'vitest';
import { type Bookmark, Tablelog } from '../../src/client/index.js';
import { StateCache } from '../../src/log/state-cache.js';
import { expectProblem, newCampaign, note, type SeatApi } from '../support/api.js';
import { startService } from '../support/service.js';
import { openStream } from '../support/stream.js';

const service = await startService();
const unheard = await startService();

/** Leaves a log as a backup from that seq has it. */
async function restore({ campaign }: SeatApi, seq: number) {
  await service.database.transaction(async (manager) => {
    await manager.query(`SET LOCAL citus.propagate_set_commands = 'local'`);
    await manager.query('SET LOCAL session_replication_role = replica');
    for (const [table, column] of Object.entries({ events: 'seq', snapshots: 'seq', commands: 'first_seq' }))
      await manager.query(`DELETE FROM ${table} WHERE campaign_id = $1 AND ${column} > $2`, [campaign, seq]);
  });
  unheard.app.get(StateCache).forget(campaign);
}

async function write(gm: SeatApi, word: string, count: number) {
  const texts = Array.from({ length: count }, (_, index) => `${word} ${index}`);
  for (const text of texts) await gm.do(note(text));
  return texts;
}

/** A table whose last five notes the backup does not have. */
async function table() {
  const gm = await newCampaign(service);
  const ada = await gm.player('ada');
  const { seq: backup } = await gm.do(note('Kept'));
  await write(gm, 'Lost', 5);
  return { gm, ada, backup, last: (await ada.events()).at(-1) };
}

/** A client whose connection can be cut. It connects again only when it is read. */
function clientOf({ campaign: id, token }: SeatApi) {
  let line = new AbortController();
  const cuttable: typeof fetch = (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.any([init!.signal!, line.signal]) });
  const campaign = new Tablelog({ url: service.url, fetch: cuttable, backOffMs: 1 }).campaign({
    id,
    token: token!,
  });
  return {
    campaign,
    cut() {
      line.abort();
      line = new AbortController();
    },
    follow(after: number | Bookmark) {
      const stream = campaign.stream({ after });
      onTestFinished(() => void stream.return());
      return async function upTo(seq: number) {
        const told = [];
        for (;;) {
          const { value: message } = await stream.next();
          if (message!.kind === 'head' && message.seq === seq) return told;
          if (message!.kind === 'restored') told.push(message.after);
          if (message!.kind === 'event' && message.event.type === 'note.added')
            told.push(message.event.data.text);
        }
      };
    },
  };
}

describe("after a restore from backup, the client's stream", () => {
  it.each([
    ['is still short of', 2],
    ['has just reached', 5],
    ['has grown past', 7],
  ])('says so and misses nothing, when the log %s its cursor', async (_name, count) => {
    const { gm, ada, backup, last } = await table();
    const client = clientOf(ada);
    const upTo = client.follow(last.seq);
    expect(await upTo(last.seq)).toEqual([]);

    client.cut();
    await restore(gm, backup);
    const texts = await write(gm, 'New', count);
    expect(await upTo(await gm.seq())).toEqual([backup, ...texts]);
  });

  it('does so from an event that its caller saved', async () => {
    const { gm, ada, backup, last } = await table();
    await restore(gm, backup);
    await write(gm, 'New', 7);
    const restored = [];
    const events = clientOf(ada).campaign.events({ after: last, onRestored: (seq) => restored.push(seq) });
    const { value: first } = await events.next();
    await events.return();
    expect([restored, first]).toMatchObject([[backup], { data: { text: 'New 0' } }]);
  });

  it("goes on from the log's end, when it was given only a seq past that", async () => {
    const { gm, ada, backup, last } = await table();
    await restore(gm, backup);
    const upTo = clientOf(ada).follow(last.seq);
    expect(await upTo(backup)).toEqual([backup]);
    const texts = await write(gm, 'New', 1);
    expect(await upTo(await gm.seq())).toEqual(texts);
  });

  it('says nothing of one after a mere gap', async () => {
    const { gm, ada, last } = await table();
    const client = clientOf(ada);
    const upTo = client.follow(last.seq - 1);
    expect(await upTo(last.seq)).toEqual(['Lost 4']);
    client.cut();
    await gm.do(note('Unseen', true));
    const texts = await write(gm, 'New', 2);
    expect(await upTo(await gm.seq())).toEqual(texts);
  });
});

it('ends a stream that was open through a restore, though the log has grown past it', async () => {
  const { gm, ada, backup, last } = await table();
  const stream = await openStream(ada, `?after=${last.seq}`);
  await stream.upTo(last.seq);
  await restore(gm, backup);
  const wounds = Array.from({ length: 12 }, (_, index) => ({
    type: 'mark',
    to: 'ada',
    name: `Mark ${index}`,
  }));
  const { seq } = await gm.via(unheard).do({ type: 'gm.apply', effects: wounds, reason: 'New' });
  expect(seq).toBeGreaterThan(last.seq);
  expect((await stream.toEnd()).events).toEqual([]);
});

it('takes `since` only with `after`', async () => {
  const gm = await newCampaign(service);
  expectProblem(await gm.get('/stream?since=2026-01-01T00:00:00.000Z'), 400, 'invalid', /^since/);
});

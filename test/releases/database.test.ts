import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { keptAdminKey } from '../../src/http/access/admin-key.js';
import type { Database } from '../../src/platform/database/database.js';
import { createApp } from '../../src/server/create-app.js';
import { Api, expectProblem, note, SeatApi } from '../support/api.js';
import { silent } from '../support/database.js';
import { exportOf, linesOf, verified } from '../support/exports.js';
import { asServedToday, expectReleasedEvents, expectReleasedStates } from './support/expect-whole.js';
import { playOn } from './support/play-on.js';
import { type FrozenCampaign, releases } from './support/releases.js';
import { restore } from './support/restore.js';

// Loading a database takes seconds, so these share one and run in order: first reading, then writing.
describe.each(releases)('the database of release $name', { shuffle: false }, (release) => {
  let restored: Awaited<ReturnType<typeof restore>>;
  let database: Database;
  let url: string;
  const apps: { close(): Promise<void> }[] = [];

  async function startInstance() {
    const app = await createApp({ database, adminKey: await keptAdminKey(database), logger: silent });
    apps.push(app);
    await app.listen(0, '127.0.0.1');
    return app.getUrl();
  }

  const seatOf = ({ id, seats }: FrozenCampaign, name: string, server = url) =>
    new SeatApi(server, id, seats[name]!.token);

  beforeAll(async () => {
    restored = await restore(release.dump);
    database = restored.database;
    url = await startInstance();
  });

  afterAll(async () => {
    for (const app of apps) await app.close();
    await restored.discard();
  });

  it('lists its campaigns for the admin key that it kept', async () => {
    const { body } = await new Api(url, release.adminKey).get('/v1/campaigns');
    const heads = release.campaigns.map(({ id, head }) => expect.objectContaining({ id, seq: head.seq }));
    expect(body.campaigns).toEqual(expect.arrayContaining(heads));
  });

  describe.each(release.campaigns)('$name', (campaign) => {
    const read = (seat: string, path: string) => seatOf(campaign, seat).read(path);

    it('serves each event as the release did', () => expectReleasedEvents(campaign, read));

    it('serves each state as the release did', () => expectReleasedStates(release, campaign, read));

    it('knows each seat by its token, and lists its actions', async () => {
      for (const [name, { id }] of Object.entries(campaign.seats)) {
        expect(await read(name, '/seat')).toMatchObject({ id });
        expect((await read(name, '/actions')).actions, name).not.toEqual([]);
      }
    });

    it('passes the audit, with the same head', async () => {
      for (const { seat, reply } of campaign.audits) {
        const { head, hidden } = reply;
        expect(await read(seat, '/audit')).toMatchObject({ ok: true, head, hidden });
      }
    });

    it('exports what the release exported', async () => {
      const exported = async (seat: string) => linesOf(await exportOf(seatOf(campaign, seat)));
      expect(await exported('gm')).toEqual(linesOf(campaign.gmExport));
      expect(await exported(campaign.player)).toEqual(linesOf(campaign.playerExport));
    });

    it('repeats the reply to each stored idempotency key, and appends nothing', async () => {
      for (const { seat, key, command, reply } of campaign.keyed) {
        const headers = { 'idempotency-key': key };
        const { seq, events } = await seatOf(campaign, seat).do(command, headers);
        expect({ seq, events }).toEqual({ seq: reply.seq, events: asServedToday(reply.events) });
        expectProblem(await seatOf(campaign, seat).send(note('Another'), headers), 422, 'key-reused');
      }
      expect(await seatOf(campaign, 'gm').seq()).toBe(campaign.head.seq);
    });
  });

  it('serves the same states with its snapshots deleted', async () => {
    const [kept] = await database.query<{ count: number }>('SELECT count(*)::integer FROM snapshots');
    expect(kept!.count).toBeGreaterThan(0);
    const cold = await startInstance();
    for (const campaign of release.campaigns)
      await expectReleasedStates(release, campaign, async (seat, path) => {
        // Each reading writes them anew.
        await database.query('DELETE FROM snapshots');
        return seatOf(campaign, seat, cold).read(path);
      });
  });

  // The first instance still holds the states that it loaded from the release's snapshots.
  it.each(release.campaigns)('plays $name to its end, on one chain with honest dice', async (campaign) => {
    const gm = seatOf(campaign, 'gm');
    const failure = await playOn(campaign.playOn, gm, (seat, command) =>
      seatOf(campaign, seat).send(command),
    );
    expect(failure).toBeUndefined();
    expect((await gm.read('/state')).state.flows).toEqual({});

    // This reveals the seed that the release promised.
    await gm.do({ type: 'session.end' });
    const { notedAt, rolls } = await verified(await exportOf(gm), campaign.head.hash);
    expect(notedAt).toBe(campaign.head.seq);
    expect(rolls.unchecked.filter(({ why }) => why !== 'entered')).toEqual([]);
  });
});

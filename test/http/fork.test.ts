import { describe, expect, it, vi } from 'vitest';
import { EventLog } from '../../src/log/event-log.js';
import { expectProblem, newCampaign, note, SeatApi } from '../support/api.js';
import { exportOf, heirOf, playedCampaign, verified } from '../support/exports.js';
import { startService } from '../support/service.js';

const service = await startService();
const { gm, ada } = await playedCampaign(service);
const forkOf = async (seat: SeatApi, body: object) => heirOf(service, await seat.post('/forks', body));

describe('a fork', () => {
  it("has its parent's past at every seq, and none of its future", async () => {
    const at = (await gm.events()).find(({ type }) => type === 'move.rolled').command.lastSeq;
    const fork = await forkOf(gm, { at: at + 1, name: 'What if' });
    for (let seq = 0; seq <= at; seq++)
      expect(await fork.read(`/state?at=${seq}`)).toEqual(await gm.read(`/state?at=${seq}`));
    const { state: then } = await gm.read(`/state?at=${at}`);
    const { state } = await fork.read('/state');
    expect(state).toEqual({ ...then, name: 'What if', session: { ...state.session, number: 2 } });
  });

  it('is dropped when its caller hangs up', async () => {
    const [log, at, caller] = [service.app.get(EventLog), await gm.seq(), new AbortController()];
    const closed = new Promise((resolve) =>
      service.app.getHttpServer().once('request', ({ socket }) => socket.once('close', resolve)),
    );
    vi.spyOn(log, 'commandEndBy').mockImplementationOnce(async () => {
      caller.abort();
      await closed;
      return at;
    });
    const erase = vi.spyOn(log, 'erase');
    const reply = fetch(`${service.url}/v1/campaigns/${gm.campaign}/forks`, {
      method: 'POST',
      headers: { authorization: `Bearer ${gm.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ at }),
      signal: caller.signal,
    });
    await expect(reply).rejects.toThrow('aborted');
    await expect.poll(() => erase.mock.settledResults).toMatchObject([{ type: 'fulfilled' }]);
  });

  it('shares no later event, token or seed with its parent', async () => {
    const at = await gm.seq();
    const fork = await forkOf(gm, { at });
    await fork.do(note('Only in the fork'));
    await fork.do({ type: 'session.end' });
    expect(await gm.seq()).toBe(at);
    for (const [campaign, token] of [
      [fork.campaign, gm.token],
      [fork.campaign, ada.token],
      [gm.campaign, fork.token],
    ])
      expectProblem(await new SeatApi(service.url, campaign!, token!).get('/state'), 401, 'unauthenticated');

    await gm.do({ type: 'session.end' });
    await gm.do({ type: 'session.end' });
    const seeds = (await gm.events()).slice(at).flatMap(({ data }) => data.seed ?? data.secretSeed ?? []);
    const file = await exportOf(fork);
    expect(seeds).toHaveLength(4);
    for (const seed of seeds) expect(file).not.toContain(seed);
    expect((await verified(file)).rolls.unchecked).toMatchObject([{ session: 2, why: 'seed-withheld' }]);
  });

  it('keeps what lasts until the end of the session, and only one GM', async () => {
    const first = await newCampaign(service);
    await first.player('ada');
    const effects = [{ type: 'mark', to: 'ada', name: 'Soaked', until: 'session' }];
    await first.do({ type: 'gm.apply', effects, reason: 'Rain' });
    const second = await first.seat('gm');
    const fork = await forkOf(second, { at: await first.seq() });

    const { state } = await fork.read('/state');
    expect(JSON.stringify(state.characters)).toContain('Soaked');
    expect(Object.keys(state.seats).filter((id) => id.startsWith('gm'))).toEqual([second.id]);
    await fork.do({ type: 'session.end' });
    expect(JSON.stringify((await fork.read('/state')).state.characters)).not.toContain('Soaked');
  });

  it("is a GM's to make, at a seq that the log has", async () => {
    expectProblem(await ada.post('/forks', { at: 4 }), 403, 'forbidden');
    for (const at of [0, 1, 2 ** 40, -1, undefined])
      expectProblem(await gm.post('/forks', { at }), 400, 'invalid', /^at/);
  });
});

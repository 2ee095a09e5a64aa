import { describe, expect, it, vi } from 'vitest';
import { DatabaseAway } from '../../src/platform/database/database.js';
import { EventLog } from '../../src/log/event-log.js';
import { declareSpell, expectProblem, newCampaign, note } from '../support/api.js';
import { startService } from '../support/service.js';

const [east, west] = [await startService(), await startService()];
const key = { 'idempotency-key': 'once' };

describe('two instances', () => {
  it('accept five players who declare at once', async () => {
    const gm = await newCampaign(east);
    const names = ['ada', 'bo', 'cy', 'di', 'ed'];
    const players = await Promise.all(names.map((name) => gm.player(name)));
    await Promise.all(
      players.map((seat, n) => seat.via(n % 2 ? east : west).do(declareSpell(names[n], names[n]))),
    );

    const now = await gm.read('/state');
    expect(Object.keys(now.state.flows).sort()).toEqual(names);
    expect(await gm.via(west).read('/state')).toEqual(now);
    expect(await gm.events()).toHaveLength(now.seq);
  });

  it('do not refuse on the word of an old cache', async () => {
    const gm = await newCampaign(east);
    const ada = await gm.player('ada');
    await ada.via(west).read('/state');
    await ada.do(declareSpell('ada', 'cast'));
    expect((await gm.via(west).send({ type: 'move.check', flow: 'cast', stable: true })).status).toBe(200);
  });

  it('do not accept a token that the other has revoked', async () => {
    const gm = await newCampaign(east);
    const ada = (await gm.player('ada')).via(west);
    await ada.do(note('Cached in the west'));
    await gm.request('DELETE', `/seats/${ada.id}`);
    expectProblem(await ada.send(note('Revoked')), 401, 'unauthenticated');
  });

  it('roll once for a key that both receive', async () => {
    const ada = await (await newCampaign(east)).player('ada');
    await ada.do({ type: 'move.declare', flow: 'shove', character: 'ada', move: 'force-your-way' });
    const [first, second] = await Promise.all(
      [east, west].map((instance) => ada.via(instance).do({ type: 'move.roll', flow: 'shove' }, key)),
    );
    expect(second).toEqual(first);
  });
});

describe('a commit whose reply is lost', () => {
  it('is a 503, and the retry finds it by its key', async () => {
    const gm = await newCampaign(east);
    const log = east.app.get(EventLog);
    const append = log.append.bind(log);
    vi.spyOn(log, 'append').mockImplementationOnce(async (commit) => {
      await append(commit);
      throw new DatabaseAway(new Error('Connection terminated unexpectedly'));
    });

    const lost = await gm.send(note('Once'), key);
    expectProblem(lost, 503, 'unavailable');
    expect(lost.headers.get('retry-after')).toBe('1');

    const committed = await gm.seq();
    expect((await gm.do(note('Once'), key)).events.at(-1)).toMatchObject({
      seq: committed,
      data: { text: 'Once' },
    });
  });
});

describe('a connection that ends inside a transaction', () => {
  it('leaves nothing behind for the next', async () => {
    const cut = east.database.use(async (manager) => {
      await manager.query('BEGIN');
      await manager.query('CREATE TABLE half_done ()');
      await manager.query(`DO $$ BEGIN RAISE EXCEPTION USING ERRCODE = 'disk_full'; END $$`);
    });
    await expect(cut).rejects.toThrow(DatabaseAway);
    expect(await east.database.query(`SELECT to_regclass('half_done') AS found`)).toEqual([{ found: null }]);
  });
});

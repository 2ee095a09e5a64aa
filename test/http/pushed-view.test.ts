import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { SeatView } from '../../src/api/stream/seat-view.js';
import { type LiveView, Tablelog } from '../../src/client/index.js';
import { ChangeNotifier } from '../../src/log/change-notifier.js';
import { EventLog } from '../../src/log/event-log.js';
import { Luck } from '../random/luck.js';
import { declareSpell, expectProblem, newCampaign, note, type SeatApi } from '../support/api.js';
import { combat, intends, start } from '../support/fight.js';
import { startService } from '../support/service.js';
import { openStream } from '../support/stream.js';

const [east, west] = [await startService(), await startService()];

async function table() {
  const gm = await newCampaign(east);
  return { gm, ada: await gm.player('ada') };
}

async function watching(seat: SeatApi, query = '') {
  const stream = await openStream(seat, `?view=true${query}`);
  await stream.upTo(1);
  return stream;
}

describe('a stream with a view', () => {
  it('sends the state and the actions once, then what changed, and no events', async () => {
    const { gm, ada } = await table();
    const stream = await watching(ada);
    const whole = { ...(await ada.read('/state')), ...(await ada.read('/actions')) };
    const { seq } = await gm.do({ type: 'character.change', character: 'ada', armor: 2 });
    expect(await stream.upTo(seq)).toMatchObject({
      views: [whole],
      patches: [{ seq, patch: [{ op: 'replace', path: '/state/characters/ada/armor', value: 2 }] }],
      events: [],
    });
  });

  it('sends the events too when it has a cursor, through a long past and into live play', async () => {
    const { gm, ada } = await table();
    for (let notes = 0; notes < 60; notes++) await gm.do(note('Rain', notes % 2 === 0));
    const streams = [await watching(ada, '&after=2'), await watching(ada.via(west), '&after=2')];
    await Promise.all([gm.do(note('Thunder')), gm.do(note('Hail')), ada.do(declareSpell('ada', 'cast'))]);
    const events = (await ada.events()).filter(({ seq }) => seq > 2);
    for (const stream of streams) expect((await stream.upTo(await gm.seq())).events).toEqual(events);
  });

  it('gives a reader that is behind one change for many commands', async () => {
    const { gm, ada } = await table();
    const stream = await watching(ada);
    const lost = vi.spyOn(east.app.get(ChangeNotifier), 'announce').mockReturnValue();
    // The poll would find them one by one.
    const polls = vi.spyOn(east.app.get(EventLog), 'lastSeqs').mockResolvedValue([]);
    for (const armor of [1, 2]) await gm.do({ type: 'character.change', character: 'ada', armor });
    lost.mockRestore();
    const { seq } = await gm.do({ type: 'character.change', character: 'ada', armor: 3 });
    polls.mockRestore();
    expect((await stream.upTo(seq)).patches).toMatchObject([{ seq, patch: [{ value: 3 }] }]);
  });

  it('is worked out once for all who follow one seat', async () => {
    const { gm, ada } = await table();
    const streams = [await watching(ada), await watching(ada), await watching(gm)];
    const sent = vi.spyOn(SeatView.prototype, 'messageAfter');
    const { seq } = await ada.do(declareSpell('ada', 'cast'));
    for (const stream of streams) await stream.upTo(seq);
    expect([sent.mock.calls.length, new Set(sent.mock.contexts).size]).toEqual([3, 2]);
  });

  it('refuses a filter as the list of actions does, and one without a view', async () => {
    const { gm, ada } = await table();
    await gm.player('bo');
    expectProblem(await ada.get('/stream?view=true&character=bo'), 403, 'forbidden');
    expectProblem(await ada.get('/stream?waiting=true'), 400, 'invalid', /^waiting: .*view=true/);
  });
});

it('marks each event with its telling, and as secret unless all may see it', async () => {
  const { gm } = await table();
  const marks = async (secret) =>
    (await gm.do(note('Rain', secret))).events.map((event) => [event.telling, event.secret]);
  expect(await marks(false)).toEqual([
    ['bookkeeping', true],
    ['beat', false],
  ]);
  expect(await marks(true)).toEqual([
    ['bookkeeping', true],
    ['beat', true],
  ]);
});

function tableAt(live: LiveView, seq: number) {
  return new Promise((resolve, reject) => {
    const stop = live.subscribe((view) => {
      if ('error' in view) reject(view.error);
      else if (view.table?.seq === seq) resolve(view.table);
      else return;
      queueMicrotask(() => stop());
    });
  });
}

const TURNS = 50;
const CAST = ['ada', 'bo', 'constructor', 'guard'];

it.each([1, 2])(
  'the pushed view equals the fetched one all through random game %i',
  { timeout: 120_000 },
  async (seed) => {
    const luck = new Luck(seed);
    // A move's dice are entered, so that the seed decides it.
    const gm = await newCampaign(east, { dice: 'table' });
    const [ada, bo, spectator] = [await gm.player('ada'), await gm.player('bo'), await gm.seat('spectator')];
    await gm.do({
      type: 'character.add',
      id: 'constructor',
      name: 'Lurker',
      side: 'opposition',
      hidden: true,
    });
    await gm.do({ type: 'character.add', id: 'guard', name: 'Guard', side: 'opposition' });
    await gm.do(start(...CAST));
    await gm.do(intends('constructor', 'pounce', 1, { targets: ['ada'] }));
    const seqs = [(await gm.do(intends('guard', 'trap', 2, { secret: true, targets: ['bo'] }))).seq];

    const watchers = [
      { seat: gm.via(west), query: {} },
      { seat: ada, query: {} },
      { seat: ada.via(west), query: { waiting: true, detail: true } },
      { seat: bo.via(west), query: {} },
      { seat: spectator, query: {} },
    ].map(({ seat, query }) => {
      const campaign = new Tablelog({ url: seat.server }).campaign({ id: seat.campaign, token: seat.token! });
      const live = campaign.live(query);
      onTestFinished(live.subscribe(() => undefined));
      return { campaign, query, live };
    });

    async function play(from: SeatApi) {
      const { actions } = await from.read(`/actions?waiting=${luck.percent(70)}`);
      const building = actions.filter(({ type }) => !/\.(remove|end|rewind)$/.test(type));
      if (building.length === 0) return from.send(note('Nothing to do', true));
      const { example, schema } = await from.read(`/actions/${luck.pick(building).id}`);
      const dice = example.type === 'move.roll' &&
        schema.properties.dice && [1 + luck.below(6), 1 + luck.below(6)];
      return from.send({ ...example, ...(dice && { dice }) });
    }
    const upsets = {
      async hiding(from: SeatApi) {
        const character = luck.pick(CAST);
        const { hidden } = (await from.read('/state')).state.characters[character];
        return from.send({ type: 'character.change', character, hidden: !hidden });
      },
      reveal: (from: SeatApi) => from.send(combat('reveal', { intents: ['trap'] })),
      rewind: (from: SeatApi) => from.send({ type: 'history.rewind', to: luck.pick(seqs) }),
      reseating: (from: SeatApi) =>
        from.request('PATCH', `/seats/${bo.id}`, { characters: CAST.filter(() => luck.percent(40)) }),
    };

    const accepted = new Set<string>();
    for (let turn = 0; turn < TURNS; turn++) {
      const from = gm.via(luck.pick([east, west]));
      const [name, deed] = turn % 3 === 0 ? Object.entries(upsets)[(turn / 3) % 4] : ['play', play];
      if ((await deed(from)).status === 200) accepted.add(name);
      // Now and then several commands go by unchecked.
      if (luck.percent(20)) continue;

      const seq = await from.seq();
      seqs.push(seq);
      for (const { campaign, query, live } of watchers) {
        const [{ state }, { actions }] = await Promise.all([campaign.state(), campaign.actions(query)]);
        expect(await tableAt(live, seq), `after ${name} in turn ${turn}`).toEqual({
          seq,
          state,
          actions,
          waiting: expect.any(Array),
        });
      }
    }
    expect([...accepted].sort()).toEqual(['hiding', 'play', 'reseating', 'reveal', 'rewind']);
  },
);

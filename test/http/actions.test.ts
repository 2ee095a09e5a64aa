import { describe, expect, it } from 'vitest';
import { expectProblem, newCampaign, note, type SeatApi } from '../support/api.js';
import { advance, combat, intends, start } from '../support/fight.js';
import { startService } from '../support/service.js';

const service = await startService();
const other = await startService();

async function pathOf(seat: SeatApi, title: RegExp) {
  const { actions } = await seat.read('/actions');
  return `/actions/${actions.find((action) => title.test(action.title)).id}`;
}

async function table() {
  const gm = await newCampaign(service, { dice: 'table' });
  return { gm, ada: await gm.player('ada') };
}

describe('taking an action', () => {
  it('gives the reply of a command, and logs that command with its meta and no revision', async () => {
    const { ada } = await table();
    await ada.do({ type: 'move.declare', flow: 'm', character: 'ada', move: 'force-your-way' });
    const { body } = await ada.post(await pathOf(ada, /^Roll/), {
      values: { dice: '3 4' },
      meta: { chat: 7 },
    });
    expect(Object.keys(body)).toEqual(['seq', 'events', 'waiting', 'warnings']);
    expect(body.events[0].data).toEqual({ type: 'move.roll', flow: 'm', dice: [3, 4], meta: { chat: 7 } });
    expect(body.waiting).toEqual([{ type: 'move.choose', flow: 'm', for: 'ada' }]);
  });

  it('needs no body, and names every need that is missing', async () => {
    const { gm } = await table();
    const seq = await gm.seq();
    const reply = await gm.post(await pathOf(gm, /^Apply effects/), undefined);
    expectProblem(reply, 400, 'invalid', /\(effects\.0\.type\) and .*\(effects\.0\.to\)/);
    expect(await gm.seq()).toBe(seq);
    expect((await gm.post(await pathOf(gm, /^End the day/), undefined)).status).toBe(200);
  });

  it.for([
    ['is gone', /^End the scene/, {}],
    ['is still offered', /^Add a note/, { text: 'Rain' }],
  ] as const)(
    'acts once for a button that is delivered twice, if the action %s by then',
    async ([, title, values]) => {
      const { gm } = await table();
      const path = await pathOf(gm, title);
      const press = (seat: SeatApi, given: object = values) =>
        seat.post(path, { values: given }, { 'idempotency-key': 'press-1' });
      const first = await press(gm);
      expect(first.status).toBe(200);
      for (const seat of [gm, gm.via(other)]) expect((await press(seat)).body).toEqual(first.body);
      expectProblem(await press(gm, { title: 'Another' }), 422, 'key-reused');
      expect(await gm.seq()).toBe(first.body.seq);
    },
  );

  it('refuses a second press that has no key, since it would end another scene', async () => {
    const { gm } = await table();
    const path = await pathOf(gm, /^End the scene/);
    await gm.post(path, {});
    expectProblem(await gm.post(path, {}), 409, 'not-now', /has moved on/);
  });

  it("finds no action of another seat's, and lets a GM speak for that seat", async () => {
    const { gm, ada } = await table();
    expectProblem(await ada.post(await pathOf(gm, /^End the day/), {}), 404, 'not-found');
    expectProblem(await ada.post('/actions/move.rol~1', {}), 404, 'not-found');
    const { body } = await gm.post(await pathOf(ada, /Force Your Way/), {}, { 'tablelog-seat': ada.id! });
    expect(body.events[0]).toMatchObject({ seat: ada.id, data: { move: 'force-your-way' } });
  });

  it('lets five players press at once', async () => {
    const gm = await newCampaign(service);
    const names = ['a', 'b', 'c', 'd', 'e'];
    const seats = await Promise.all(names.map((name) => gm.player(name)));
    await gm.do(start(...names));
    const paths = await Promise.all(seats.map((seat) => pathOf(seat, /declare Force Your Way/)));
    const replies = await Promise.all(seats.map((seat, index) => seat.post(paths[index], {})));
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
  });

  it('refuses a Channel button whose intent has gone, and says what it would mean now', async () => {
    const { gm, ada } = await table();
    await gm.player('bo');
    for (const command of [
      start('ada', 'bo'),
      intends('ada', 'blast', 1),
      intends('bo', 'wait', 1),
      advance(),
      advance(),
    ])
      await gm.do(command);
    const path = await pathOf(ada, /Channel.*for the intent that is due/);
    await gm.do(combat('resolve', { intent: 'blast' }));
    const seq = await gm.seq();
    expectProblem(
      await ada.post(path, {}),
      409,
      'not-now',
      /moved on.*Channel Unstructured Magic, outside the round/,
    );
    expect(await gm.seq()).toBe(seq);
  });
});

it("adds the seat's next actions to a command's reply, if asked", async () => {
  const { ada } = await table();
  for (const [query, list] of [
    ['true', ''],
    ['needs', '?detail=needs'],
  ]) {
    const { body } = await ada.post(`/commands?actions=${query}`, note('Rain'));
    expect(body.actions).toEqual((await ada.read(`/actions${list}`)).actions);
  }
  expect((await ada.post('/commands?actions=false', note('Rain'))).body).not.toHaveProperty('actions');
  expectProblem(await ada.post('/commands?actions=all', note('Rain')), 400, 'invalid', /^actions/);
});

describe('why an action is not offered', () => {
  it('names all that a move lacks', async () => {
    const { gm, ada } = await table();
    await gm.do({ type: 'downtime.start' });
    expect((await ada.read('/unavailable?move=brew-alchemy')).unavailable).toEqual([
      {
        type: 'move.declare',
        character: 'ada',
        move: 'brew-alchemy',
        title: 'ada: Brew Alchemy',
        group: 'Moves',
        why: 'Brew Alchemy needs a recipe and an alchemical cache.',
      },
    ]);
    await gm.do({
      type: 'character.change',
      character: 'ada',
      recipes: ['Tonic'],
      resources: { alchemicalCaches: 1 },
    });
    expect((await ada.read('/unavailable?move=brew-alchemy')).unavailable).toEqual([]);
  });

  it.for([
    ['scene.end', /Only a GM/],
    ['move.roll', /No move flow is open/],
    ['item.use', /Nothing calls for it/],
  ] as const)('tells a player of %s', async ([type, why]) => {
    const { ada } = await table();
    expect((await ada.read(`/unavailable?type=${type}`)).unavailable).toMatchObject([
      { type, why: expect.stringMatching(why) },
    ]);
  });

  it('tells of the step that a flow is at', async () => {
    const { ada } = await table();
    await ada.do({ type: 'move.declare', flow: 'm', character: 'ada', move: 'force-your-way' });
    expect((await ada.read('/unavailable?type=move.choose')).unavailable).toMatchObject([
      { flow: 'm', why: expect.stringContaining('It waits for move.roll') },
    ]);
  });

  it("refuses a command or a move that there is not, and another player's character", async () => {
    const { gm, ada } = await table();
    await gm.player('bo');
    expectProblem(await ada.get('/unavailable?type=move.rol'), 400, 'invalid', /Did you mean "move.roll"/);
    expectProblem(
      await ada.get('/unavailable?move=brew-alchemi'),
      404,
      'not-found',
      /Did you mean "brew-alchemy"/,
    );
    expectProblem(await ada.get('/unavailable?character=bo'), 403, 'forbidden');
    const { unavailable } = await gm.read('/unavailable?character=bo');
    expect(new Set(unavailable.map(({ character }) => character))).toEqual(new Set(['bo']));
  });
});

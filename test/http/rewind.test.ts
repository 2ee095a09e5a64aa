import { expect, it } from 'vitest';
import { expectProblem, newCampaign, note } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService();
const other = await startService();

const wound = { type: 'gm.apply', effects: [{ type: 'wound', to: 'ada' }], reason: 'A fall' };

it('rewinds by appending, so that every past state can still be read, on any instance', async () => {
  const gm = await newCampaign(service);
  const ada = await gm.player('ada');
  const before = await gm.read('/state');
  const hurt = await gm.do(wound);
  const rewound = await gm.do({ type: 'history.rewind', to: before.seq, reason: 'She held on' });

  expect(await gm.via(other).read('/state')).toEqual({ seq: rewound.seq, state: before.state });
  expect((await gm.read(`/state?at=${hurt.seq}`)).state.characters.ada.wounds).toBe(1);
  expect((await ada.read(`/events?after=${hurt.seq}`)).events).toMatchObject([
    { type: 'history.rewound', data: { to: before.seq, reason: 'She held on' } },
  ]);
  expectProblem(await gm.send({ type: 'history.rewind', to: before.seq + 1 }), 400, 'invalid', /^to/);
});

it("takes back a player's last command, after a cold load too", async () => {
  const gm = await newCampaign(service);
  const ada = await gm.player('ada');
  await ada.do({ type: 'move.declare', flow: 'shove', character: 'ada', move: 'force-your-way' });
  await ada.via(other).do({ type: 'history.rewind' });
  expect((await gm.read('/state')).state.flows).toEqual({});

  await gm.do(note('Moving on'));
  expectProblem(await ada.send({ type: 'history.rewind' }), 403, 'forbidden');
});

it("bands the server's own dice again for a late amendment", async () => {
  const gm = await newCampaign(service);
  await gm.player('ada');
  await gm.do({ type: 'move.declare', flow: 'shove', character: 'ada', move: 'force-your-way' });
  const rolled = (reply) => reply.events.find(({ type }) => type === 'move.rolled').data;
  const first = rolled(await gm.do({ type: 'move.roll', flow: 'shove' }));
  const again = rolled(
    await gm.do({ type: 'move.amend', flow: 'shove', modifiers: [{ value: 1, reason: 'A lever' }] }),
  );
  expect(again).toMatchObject({ dice: first.dice, total: first.total + 1, source: 'server' });
});

import { expect, it } from 'vitest';
import { newCampaign } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService();

it('says why a clock stands as it does, as far as the seat has seen', async () => {
  const gm = await newCampaign(service, { dice: 'table' });
  const ada = await gm.player('ada');
  const why = (seat, query = 'clock=doom') => seat.get(`/why?${query}`);
  const steps = async (seat) => (await why(seat)).body.causes.map(({ type, to }) => [type, to]);
  const before = await why(ada);
  await gm.do({ type: 'clock.add', name: 'Doom', segments: 6, secret: true });
  await gm.do({ type: 'clock.tick', clock: 'doom', by: 2 });
  expect(await why(ada)).toMatchObject({ status: 404, body: { detail: before.body.detail } });

  await gm.do({ type: 'clock.reveal', clock: 'doom' });
  await gm.do({ type: 'clock.tick', clock: 'doom' });
  await gm.do({ type: 'clock.tick', clock: 'doom' });
  await gm.do({ type: 'history.rewind' });
  expect((await why(ada)).body.value).toBe(3);
  expect(await steps(ada)).toEqual([
    ['clock.ticked', 3],
    ['clock.revealed', 2],
  ]);
  expect(await steps(gm)).toEqual([
    ['clock.ticked', 3],
    ['clock.ticked', 2],
    ['clock.added', 0],
  ]);
  expect((await gm.get('/recap')).text).toMatch(/Open threads\s+- The clock "Doom" stands at 3\/6/);
  for (const query of ['', 'character=ada', 'clock=doom&character=ada', 'clock=doom&path=wounds'])
    expect((await why(gm, query)).status, query).toBe(400);
});

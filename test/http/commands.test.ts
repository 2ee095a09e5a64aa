import { describe, expect, it } from 'vitest';
import { declareSpell, expectProblem, newCampaign, note } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService();
const key = { 'idempotency-key': 'once' };
const roll = { type: 'move.roll', flow: 'shove' };
const shove = { type: 'move.declare', flow: 'shove', character: 'ada', move: 'force-your-way' };

describe('a move', () => {
  it('is played from its declaration to its last choice', async () => {
    const gm = await newCampaign(service, { dice: 'table' });
    const ada = await gm.player('ada');
    const flow = 'cast';

    const declared = await ada.do(declareSpell('ada', flow));
    expect(declared.waiting).toContainEqual({ type: 'move.check', flow, for: 'gm' });
    expectProblem(await ada.send({ type: 'move.roll', flow, dice: [6, 6] }), 409, 'not-now');

    await gm.do({ type: 'move.check', flow, stable: true, ruling: { baseCost: 1, highlyAmbitious: true } });
    const rolled = await ada.do({ type: 'move.roll', flow, dice: [3, 4] });
    expect(rolled.events.find(({ type }) => type === 'move.rolled')).toMatchObject({
      seat: ada.id,
      session: 1,
      flow,
      command: { type: 'move.roll', lastSeq: rolled.seq },
      data: { dice: [3, 4], total: 9, band: 'mixed', source: 'entered' },
      text: expect.stringContaining('9'),
    });

    await gm.do({ type: 'move.offer', flow, options: ['channel-strain', 'resonant-echo'] });
    expectProblem(
      await ada.send({ type: 'move.choose', flow, options: ['structural-bleed'] }),
      422,
      'against-rules',
    );
    expect((await ada.do({ type: 'move.choose', flow, options: ['channel-strain'] })).waiting).toEqual([]);

    const { state } = await ada.read('/state');
    expect(state.flows).toEqual({});
    expect(state.characters.ada.wounds).toBe(2);
  });

  it('is played by sending the examples of the waiting actions', async () => {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    let { waiting } = await ada.do(declareSpell('ada', 'cast'));

    for (let steps = 0; waiting.length > 0 && steps < 20; steps++) {
      const seat = waiting[0].for === 'gm' ? gm : ada;
      const [action] = (await seat.read('/actions?waiting=true')).actions;
      expect(action.example).toBeUndefined();
      ({ waiting } = await seat.do((await seat.read(`/actions/${action.id}`)).example));
    }
    expect((await gm.read('/state')).state.flows).toEqual({});
    expectProblem(await gm.get('/actions/constructor'), 404, 'not-found');
  });
});

describe('Idempotency-Key', () => {
  it('gets the first reply again, though the move has gone on and If-Match is old', async () => {
    const ada = await (await newCampaign(service)).player('ada');
    const headers = { ...key, 'if-match': `"${(await ada.do(shove)).seq}"` };
    const { seq, events } = await ada.do(roll, headers);
    const later = await ada.do(note('Later'));

    expect(await ada.do({ flow: 'shove', type: 'move.roll' }, headers)).toMatchObject({ seq, events });
    expect(await ada.seq()).toBe(later.seq);
  });

  it('appends once when its copies arrive together', async () => {
    const gm = await newCampaign(service);
    const [first, ...copies] = await Promise.all([1, 2, 3, 4].map(() => gm.do(note('Once'), key)));
    expect(copies).toEqual([first, first, first]);
    expect(await gm.seq()).toBe(first.seq);
  });

  it('is refused with another command', async () => {
    const gm = await newCampaign(service);
    await gm.do(note('One'), key);
    expectProblem(await gm.send(note('Another'), key), 422, 'key-reused');
  });

  it('is not used up by a refusal, or by another seat', async () => {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    expectProblem(await ada.send(roll, key), 404, 'not-found');
    const first = await gm.do(note('Mine'), key);
    expect((await ada.do(note('Mine'), key)).seq).toBeGreaterThan(first.seq);
  });
});

describe('If-Match', () => {
  it('is stale after an event that the seat can see, and not after a secret', async () => {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    const seen = { 'if-match': `"${await ada.seq()}"` };
    await gm.do(note('The porter is a spy', true));

    expectProblem(await gm.send(note('Too late'), seen), 412, 'stale');
    await ada.do(note('In time'), seen);
    expectProblem(await ada.send(note('Too late'), seen), 412, 'stale');
  });
});

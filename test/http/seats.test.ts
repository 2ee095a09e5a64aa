import { describe, expect, it } from 'vitest';
import { declareSpell, expectProblem, newCampaign, note } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService();

describe('seats', () => {
  it('are added and removed by a GM only', async () => {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    expectProblem(await ada.post('/seats', { name: 'Me too', role: 'gm' }), 403, 'forbidden');
    expectProblem(await ada.request('DELETE', `/seats/${ada.id}`), 403, 'forbidden');
  });

  it('are not added by a command', async () => {
    const gm = await newCampaign(service);
    expectProblem(await gm.send({ type: 'seat.add', seat: 'mine', name: 'Me', role: 'gm' }), 400, 'invalid');
  });

  it('lose their token when removed', async () => {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    await ada.do(note('Goodbye'));

    expect((await gm.request('DELETE', `/seats/${ada.id}`)).status).toBe(204);
    expectProblem(await ada.send(note('Still here?')), 401, 'unauthenticated');
    expectProblem(await ada.get('/state'), 401, 'unauthenticated');
    expectProblem(await gm.request('DELETE', `/seats/${ada.id}`), 404, 'not-found');
  });

  it('may share a name and a character', async () => {
    const gm = await newCampaign(service);
    const [first, second] = [await gm.player('ada'), await gm.seat('player', 'ada')];
    expect(second.id).not.toBe(first.id);
    expect((await second.send(declareSpell('ada', 'cast'))).status).toBe(200);
  });

  it('let a spectator watch and not play', async () => {
    const spectator = await (await newCampaign(service)).seat('spectator');
    expect((await spectator.read('/state')).state.name).toBe('The academy gate');
    expectProblem(await spectator.send(note('Boo')), 403, 'forbidden');
  });
});

describe('Tablelog-Seat', () => {
  it('has a GM judged and logged as that seat', async () => {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    const asAda = { 'tablelog-seat': ada.id! };
    const [{ seat: gmSeat }] = await gm.events();

    const { events } = await gm.do(declareSpell('ada', 'cast'), asAda);
    expect(events[0]).toMatchObject({ seat: ada.id, by: gmSeat });
    expectProblem(await gm.send({ type: 'move.check', flow: 'cast', stable: true }, asAda), 403, 'forbidden');
    expectProblem(await gm.post('/seats', { name: 'Bo', role: 'player' }, asAda), 403, 'forbidden');
  });

  it.each(['/state', '/events', '/actions'])('shows a GM %s as that seat sees it', async (path) => {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    await gm.do({ type: 'character.add', id: 'spy', name: 'Spy', hidden: true });

    const asAda = await gm.read(path, { 'tablelog-seat': ada.id! });
    expect(asAda).toEqual(await ada.read(path));
    expect(asAda).not.toEqual(await gm.read(path));
  });

  it('is for a GM, and for a seat that exists', async () => {
    const gm = await newCampaign(service);
    const [ada, bo] = [await gm.player('ada'), await gm.player('bo')];
    expectProblem(await ada.get('/state', { 'tablelog-seat': bo.id! }), 403, 'forbidden');
    expectProblem(
      await gm.get('/state', { 'tablelog-seat': 'constructor' }),
      404,
      'not-found',
      'Tablelog-Seat',
    );
  });
});

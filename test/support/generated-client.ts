import createClient from 'openapi-fetch';
// The test writes this file beside a copy of the one that you are reading.
import type { components, paths } from './generated-types.js';

type Command = components['schemas']['Command'];

/** A front end that knows only the OpenAPI document. */
export async function playAMove(baseUrl: string, adminKey: string) {
  const as = (token: string) =>
    createClient<paths>({ baseUrl, headers: { authorization: `Bearer ${token}` } });
  const made = await as(adminKey).POST('/v1/campaigns', { body: { name: 'The gate', dice: 'table' } });
  if (!made.data) throw new Error(made.error.detail);

  const gm = as(made.data.token);
  const params = { path: { campaign: made.data.id } };
  const send = (body: Command) => gm.POST('/v1/campaigns/{campaign}/commands', { params, body });

  await send({ type: 'character.add', id: 'ada', name: 'Ada', attributes: { physical: 1 } });
  await send({ type: 'move.declare', flow: 'shove', character: 'ada', move: 'force-your-way' });
  const rolled = await send({ type: 'move.roll', flow: 'shove', dice: [3, 4] });
  const total: number | undefined = rolled.data?.events.find((event) => event.type === 'move.rolled')?.data
    .total;
  const again = await send({ type: 'move.roll', flow: 'shove' });
  await send({ type: 'move.choose', flow: 'shove', options: ['wound'] });
  await send({ type: 'gm.apply', effects: [{ type: 'wound', to: 'ada' }], reason: 'The gate falls' });
  // @ts-expect-error There is no such effect.
  const unknown = await send({ type: 'gm.apply', effects: [{ type: 'tickle', to: 'ada' }], reason: 'Fun' });

  const { data } = await gm.GET('/v1/campaigns/{campaign}/state', { params });
  return { total, refusals: [again.error?.code, unknown.error?.code], ada: data?.state.characters.ada };
}

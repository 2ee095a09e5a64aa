import { describe, expect, it } from 'vitest';
import { chanceOf } from '../../src/dice/chance.js';
import { ADMIN_KEY, Api, declareSpell, newCampaign, note, type SeatApi } from '../support/api.js';
import { advance, begin, combat, intends, resolve, start } from '../support/fight.js';
import { startService } from '../support/service.js';
import { openStream, textUntilHead } from '../support/stream.js';

const service = await startService();

/** Every planted secret has this in it, and then its own name. */
const MARKER = 'xyzzy';
const PLANTED = ['lurker', 'note', 'diary', 'intent', 'harm', 'prepared', 'sent', 'restored'];

async function campaignFullOfSecrets() {
  const gm = await newCampaign(service, { dice: 'table' });
  const [ada, bo, spectator] = [await gm.player('ada'), await gm.player('bo'), await gm.seat('spectator')];
  const mark = (name) => [{ type: 'mark', name: `xyzzy-${name}` }];

  await gm.do({ type: 'character.add', id: 'xyzzy-lurker', name: 'xyzzy-lurker', hidden: true });
  const lurker = await gm.seat('player', 'xyzzy-lurker');
  await gm.do(note('xyzzy-note', true));
  await bo.do(note('xyzzy-diary', true));
  // The effect changes nothing, so the reason is only in the command as sent.
  await gm.do({ type: 'gm.apply', effects: [{ type: 'heal', to: 'ada', amount: 1 }], reason: 'xyzzy-sent' });
  await lurker.do({
    type: 'move.declare',
    flow: 'xyzzy-flow',
    character: 'xyzzy-lurker',
    move: 'force-your-way',
  });
  await lurker.do({ type: 'move.roll', flow: 'xyzzy-flow' });

  await ada.do(declareSpell('ada', 'cast'));
  await gm.do({ type: 'move.check', flow: 'cast', stable: true, ruling: { outOfReady: true } });
  await ada.do({ type: 'move.roll', flow: 'cast', dice: [3, 4] });
  await gm.do({
    type: 'move.offer',
    flow: 'cast',
    options: ['channel-strain', { id: 'overreach', text: 'It lashes out', effects: mark('prepared') }],
  });
  await ada.do({ type: 'move.choose', flow: 'cast', options: ['channel-strain'] });
  await gm.do({ type: 'session.end' });

  await gm.do({ type: 'character.add', id: 'guard', name: 'Guard', side: 'opposition' });
  await gm.do(start('ada', 'guard', 'xyzzy-lurker'));
  const blow = { targets: ['ada'], effects: [{ type: 'damage', amount: 2 }] };
  await gm.do(intends('guard', 'xyzzy-intent', 1, { secret: true, stakes: 'xyzzy-intent', ...blow }));
  await gm.do(intends('xyzzy-lurker', 'xyzzy-wait', 3));
  await gm.do(intends('ada', 'run', 3, { targets: ['guard'], effects: mark('harm') }));
  for (const command of [advance(), advance(), begin('xyzzy-intent'), resolve('xyzzy-intent')])
    await gm.do(command);

  const { seq: to } = await gm.do({
    type: 'character.add',
    id: 'shade',
    name: 'xyzzy-restored',
    hidden: true,
  });
  await gm.do({ type: 'character.remove', character: 'shade' });
  await gm.do({ type: 'history.rewind', to });
  return { gm, ada, spectator, tokens: [gm, ada, bo, lurker, spectator].map(({ token }) => token) };
}

const { gm, ada, spectator, tokens } = await campaignFullOfSecrets();
const log = await gm.events();
const seqs = Array.from({ length: log.length + 2 }, (_, seq) => seq);

// No route gives the open session's seeds, even to a GM, so they are worked out from the database.
const [{ secret }] = await service.database.query('SELECT secret FROM campaigns WHERE id = $1', [
  gm.campaign,
]);
const chance = chanceOf(Buffer.from(secret));
const seeds = [chance.seed('secret', 1), chance.seed('secret', 2), chance.seed('open', 2)];
const SECRETS = [MARKER, ...seeds, Buffer.from(secret).toString('hex'), ...tokens, ADMIN_KEY];

const C = '/v1/campaigns/{campaign}';
const each = (field, values, rest = '') => values.map((value) => `?${field}=${value}${rest}`);
/** Near misses, which draw a "did you mean" if anything does. None holds a whole marker. */
const GUESSES = ['xyzz-lurker', 'xyzz-intent', 'xyzz-flow', 'lurker', 'shade', 'nobody'];
const FILTERS = [
  '',
  ...each('session', [1, 2, 3]),
  ...each('search', ['xyzz', 'e']),
  ...each('character', GUESSES),
  ...each('kind', ['history', 'command', 'seed']),
];

const guessingCommands = GUESSES.flatMap((guess) => [
  { type: 'move.declare', character: guess, move: 'force-your-way' },
  { type: 'move.declare', character: 'ada', move: 'force-your-way', target: guess, intent: guess },
  { type: 'move.roll', flow: guess },
  combat('withdraw', { intent: guess }),
  combat('react', { character: 'ada', trigger: 'Now', text: 'Duck', against: guess }),
  { type: 'character.remove', character: guess },
  { type: 'history.rewind', to: 5 },
]);

interface Probe {
  queries?: string[];
  bodies?: unknown[];
  /** Values for the route's own path parameter. */
  ids?: (seat: SeatApi) => Promise<string[]>;
}

const machineIds = async () => ['force-your-way', 'combat-round', 'xyzz'];
const designProbes = (root: string): Record<string, Probe> => ({
  [`GET ${root}/machines`]: {},
  [`GET ${root}/machines/{machine}/diagram`]: { ids: machineIds, queries: ['?format=json'] },
  [`GET ${root}/machines/{machine}/paths`]: { ids: machineIds },
  [`GET ${root}/moves/{move}/odds`]: { ids: machineIds },
  [`GET ${root}/odds/clash`]: {},
  [`GET ${root}/odds/attunement`]: { queries: ['?spellcaster=2'] },
  [`GET ${root}/odds/draw`]: { queries: ['?deck=4+Swamp&cost=B&cards=2'] },
  [`GET ${root}/odds/mastery`]: {},
  [`GET ${root}/odds/project`]: { queries: ['?complexity=2'] },
  [`GET ${root}/packs`]: {},
  [`GET ${root}/packs/{pack}`]: { ids: machineIds },
  [`POST ${root}/packs/preview`]: { bodies: [{ id: 'mine' }] },
});
const actionIds = async () =>
  (await gm.read('/actions')).actions
    .concat((await ada.read('/actions')).actions)
    .map(({ id }) => id)
    .filter((id) => !id.includes(MARKER));

/** How to search each route. Each is also sent a query field that it does not know. */
const PROBES: Record<string, Probe> = {
  'GET /metrics': {},
  'GET /health/live': {},
  'GET /health/ready': {},
  ...designProbes('/v1'),
  'GET /v1/pack.schema.json': {},
  'GET /v1/campaigns': {},
  'POST /v1/campaigns': { bodies: [{ name: 'Mine' }] },
  'POST /v1/campaigns/import': { bodies: ['{}'] },
  [`DELETE ${C}`]: {},
  [`POST ${C}/seats`]: { bodies: GUESSES.map((id) => ({ name: 'Me', role: 'player', characters: [id] })) },
  [`DELETE ${C}/seats/{seat}`]: { ids: async () => [ada.id, 'nobody'] },
  [`GET ${C}/seat`]: {},
  [`GET ${C}/seats`]: {},
  [`GET ${C}/audit`]: {},
  [`PATCH ${C}/seats/{seat}`]: {
    ids: async () => [ada.id],
    bodies: GUESSES.map((id) => ({ characters: [id] })),
  },
  [`POST ${C}/seats/{seat}/token`]: { ids: async () => [ada.id, 'nobody'], bodies: [{}] },
  [`POST ${C}/gm-token`]: { bodies: [{}] },
  [`POST ${C}/dry-run`]: { bodies: guessingCommands },
  [`POST ${C}/forks`]: { bodies: [{ at: log.length }] },
  [`POST ${C}/commands`]: { bodies: [...guessingCommands, note('Accepted, from a player')] },
  [`GET ${C}/state`]: { queries: each('at', seqs) },
  [`GET ${C}/actions`]: { queries: ['?detail=true', '?waiting=true', ...each('character', GUESSES)] },
  [`GET ${C}/actions/{action}`]: { ids: actionIds },
  [`GET ${C}/events`]: { queries: [...FILTERS, ...each('after', seqs, '&limit=1'), '?limit=1000'] },
  [`GET ${C}/stream`]: { queries: ['', ...each('after', seqs)] },
  [`GET ${C}/sessions`]: {},
  [`GET ${C}/replay`]: { queries: [...FILTERS, ...each('before', seqs, '&limit=1')] },
  [`GET ${C}/why`]: {
    queries: [
      ...each('at', seqs, '&character=ada&path=wounds'),
      ...each('path', Object.keys((await gm.read('/state')).state.characters.ada), '&character=ada'),
      ...each('character', GUESSES, '&path=name'),
    ],
  },
  [`GET ${C}/recap`]: { queries: [...each('session', [1, 2, 3]), '?version=gm'] },
  [`GET ${C}/export`]: {},
  ...designProbes(C),
  [`POST ${C}/packs`]: { bodies: [{ id: 'mine' }] },
  [`POST ${C}/simulations`]: { bodies: [{ move: 'force-your-way', runs: 2 }] },
  [`GET ${C}/usage`]: {},
  [`GET ${C}/usage/{machine}`]: { ids: machineIds },
  [`GET ${C}/usage/{machine}/diagram`]: { ids: machineIds, queries: ['?format=dot'] },
};

/** All that a route says to a seat, headers too. */
async function* repliesOf(route: string, seat: SeatApi) {
  const { queries = [''], bodies = [undefined], ids } = PROBES[route];
  const [method, template] = route.split(' ');
  for (const id of (await ids?.(seat)) ?? ['']) {
    const path = template.replace('{campaign}', seat.campaign).replace(/\{\w+\}/, encodeURIComponent(id));
    for (const query of [...queries, '?unknown=1']) {
      for (const body of bodies) {
        const response = await fetch(service.url + path + query, {
          method,
          headers: { authorization: `Bearer ${seat.token}` },
          body: JSON.stringify(body),
        });
        const said = JSON.stringify([...response.headers]) + (await textUntilHead(response));
        yield { asked: `${method} ${path}${query} ${JSON.stringify(body)}`, status: response.status, said };
      }
    }
  }
}

it('searches every route that the API has', async () => {
  const { paths } = (await new Api(service.url).get('/openapi.json')).body;
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(Object.keys(PROBES).sort()).toEqual(routes.sort());
});

it('has planted secrets that a GM finds', () => {
  const seen = JSON.stringify(log);
  for (const name of PLANTED) expect(seen).toContain(`${MARKER}-${name}`);
  expect(seen).toContain(chance.seed('secret', 1));
  expect(JSON.stringify(log.find(({ type }) => type === 'history.restored'))).toContain('xyzzy-restored');
});

describe.each([
  ['a player', ada],
  ['a spectator', spectator],
])('%s', (_who, seat) => {
  it.each(Object.keys(PROBES))('finds no secret in %s', async (route) => {
    for await (const { asked, status, said } of repliesOf(route, seat)) {
      expect(status, asked).toBeLessThan(500);
      const found = SECRETS.filter((secret) => said.toLowerCase().includes(secret.toLowerCase()));
      expect(found, `${asked} gave ${said.slice(0, 2000)}`).toEqual([]);
    }
  });

  it('finds no secret in a stream that is open as they are made', async () => {
    const stream = await openStream(seat);
    await stream.upTo(1);
    await gm.do(note('xyzzy-live', true));
    const flow = `xyzzy-${seat.id}`;
    const { seq } = await gm.do({
      type: 'move.declare',
      flow,
      character: 'xyzzy-lurker',
      move: 'force-your-way',
    });
    const seen = await stream.upTo(seq);
    expect(seen.heads).toHaveLength(3);
    expect(JSON.stringify(seen)).not.toContain(MARKER);
  });

  it.each([
    '/why?path=wounds&character=',
    '/actions?character=',
    '/replay?character=',
    '/events?flow=',
    '/replay?search=',
  ])('gets the same from %s for a secret as for what never was', async (path) => {
    const answer = async (id) => (await seat.get(path + id)).text.replaceAll(id, 'it');
    for (const id of ['xyzzy-lurker', 'xyzzy-flow'])
      expect(await answer(id)).toBe(await answer('plugh-nobody'));
  });
});

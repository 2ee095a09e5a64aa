import { describe, expect, it } from 'vitest';
import { chanceOf } from '../../src/log/dice/chance.js';
import { ADMIN_KEY, Api, declareSpell, newCampaign, note, type SeatApi } from '../support/api.js';
import { advance, begin, combat, hits, intends, resolve, start } from '../support/fight.js';
import { rules } from '../support/rules.js';
import { startService } from '../support/service.js';
import { openStream, textUntilHead } from '../support/stream.js';

const service = await startService();

/** Every planted secret has this in it, and then its own name. */
const MARKER = 'xyzzy';
const PLANTED = [
  ...'lurker note diary intent harm prepared sent restored armed pounce arrow venom ruled'.split(' '),
  ...'lich gift hoard relic'.split(' '),
  ...'clock whisper throw'.split(' '),
  ...'visage loot bestiary hopeful spurned slip'.split(' '),
];

async function defend(player: SeatApi, character: string) {
  await player.do({ type: 'move.declare', flow: 'parry', character, move: 'defend', attribute: 'mental' });
  await player.do({ type: 'move.roll', flow: 'parry', dice: [6, 6] });
  await player.do({ type: 'move.choose', flow: 'parry', options: ['halve-damage'] });
}

/** Its name and its sheet are secret, through harm, a change, an item and a move of its own, and a player's blow. */
async function plantVeiledFoe(gm: SeatApi, ada: SeatApi) {
  const sheet = { attributes: { 'xyzzy-gift': 2 }, resources: { 'xyzzy-hoard': 3 }, maxWounds: 9 };
  const veil = { side: 'opposition', roles: ['student'], veiled: true, alias: 'Figure' };
  await gm.do({ type: 'character.add', name: 'xyzzy-lich', ...veil, ...sheet });
  await gm.do({
    type: 'character.change',
    character: 'figure',
    inventory: [{ name: 'xyzzy-relic', effects: [{ type: 'heal' }] }],
  });
  await gm.do({ type: 'item.use', character: 'figure', item: 'xyzzy-relic' });
  const robbery = [{ type: 'damage' }, { type: 'spend', resource: 'xyzzy-hoard' }];
  await gm.do({ type: 'gm.apply', reason: 'Fire', effects: robbery.map((it) => ({ ...it, to: 'figure' })) });
  await gm.do({ type: 'move.declare', flow: 'xyzzy-heave', character: 'figure', move: 'force-your-way' });
  await gm.do({ type: 'move.roll', flow: 'xyzzy-heave', dice: [6, 6] });
  await ada.do({
    type: 'move.declare',
    flow: 'cut',
    character: 'ada',
    move: 'strike-in-combat',
    target: 'figure',
  });
  await ada.do({ type: 'move.roll', flow: 'cut', dice: [6, 6] });
  await ada.do({ type: 'move.choose', flow: 'cut', options: ['evade'] });
}

/** Bo's proposals and the GM's warnings are secret, as is the source of a copy, and all that is written on a veiled foe. */
async function plantSheets(gm: SeatApi, bo: SeatApi) {
  await gm.do({ type: 'character.change', character: 'figure', description: 'xyzzy-visage' });
  await gm.do({
    type: 'gm.apply',
    reason: 'Theft',
    effects: [{ type: 'gain-item', to: 'figure', name: 'xyzzy-loot' }],
  });
  await gm.do({ type: 'character.add', name: 'xyzzy-bestiary', group: 'xyzzy-shelf', hidden: true });
  await gm.do({ type: 'character.add', from: 'xyzzy-bestiary', name: 'Rat' });
  await bo.do({ type: 'character.propose', name: 'xyzzy-hopeful', attributes: { 'xyzzy-slip': 1 } });
  await bo.do({ type: 'character.propose', name: 'xyzzy-spurned' });
  await gm.do({ type: 'character.decline', character: 'xyzzy-spurned', reason: 'xyzzy-spurned' });
  await gm.do({ type: 'campaign.configure', settings: { playersEditSheets: true } });
}

/** A secret clock that a public Hard Move ticks, whispers between others, and a secret roll. */
async function plantTableTools(gm: SeatApi, bo: SeatApi) {
  await gm.do({ type: 'clock.add', name: 'xyzzy-clock', segments: 1, secret: true });
  await bo.do({ type: 'move.declare', flow: 'slip', character: 'bo', move: 'force-your-way' });
  await bo.do({ type: 'move.roll', flow: 'slip', dice: [1, 1] });
  const effects = [{ type: 'tick-clock', clock: 'xyzzy-clock' }];
  await gm.do({ type: 'move.narrate', flow: 'slip', text: 'A dog barks', effects });
  await gm.do({ ...note('xyzzy-whisper'), to: ['bo', 'xyzzy-lurker'] });
  await bo.do({ type: 'dice.roll', formula: 'd20', reason: 'xyzzy-throw', secret: true });
}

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

  await plantVeiledFoe(gm, ada);
  await plantSheets(gm, bo);
  await plantTableTools(gm, bo);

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
  // What a hit would do stays with the GM until it lands, and this move is never rolled.
  const cy = await gm.player('cy');
  await cy.do({ ...declareSpell('cy', 'aimed'), target: 'guard' });
  await gm.do({ type: 'move.check', flow: 'aimed', stable: true, effects: mark('armed') });
  // Two hits of the lurker's have no effects. The GM rules on the first, and the second stays open.
  for (const flow of ['xyzzy-ruled', 'xyzzy-pounce']) {
    const pounce = { flow, character: 'xyzzy-lurker', move: 'force-your-way', target: 'bo' };
    await lurker.do({ type: 'move.declare', ...pounce });
    await lurker.do({ type: 'move.roll', flow, dice: [6, 6] });
  }
  const [hit] = (await gm.read('/state')).state.unruled;
  await gm.do({ type: 'attack.rule', attack: hit.id, effects: [{ type: 'damage', amount: 1 }] });

  const archer = { side: 'opposition', hidden: true, combat: { mainIntents: 3 } };
  await gm.do({ type: 'character.add', id: 'xyzzy-archer', name: 'xyzzy-archer', ...archer });
  await gm.do(start('ada', 'bo', 'guard', 'xyzzy-lurker', 'xyzzy-archer'));
  await gm.do(intends('xyzzy-archer', 'xyzzy-arrow', 1, hits('bo', 2)));
  await gm.do(intends('xyzzy-archer', 'xyzzy-dart', 3, { targets: ['ada'], effects: mark('venom') }));
  await gm.do(intends('xyzzy-archer', 'xyzzy-volley', 3, hits('ada', 2)));
  const blow = { targets: ['ada'], effects: [{ type: 'damage', amount: 2 }] };
  await gm.do(intends('guard', 'xyzzy-intent', 1, { secret: true, stakes: 'xyzzy-intent', ...blow }));
  await gm.do(intends('xyzzy-lurker', 'xyzzy-wait', 3));
  await gm.do(intends('ada', 'run', 3, { targets: ['guard'], effects: mark('harm') }));
  for (const command of [advance(), advance()]) await gm.do(command);
  // Bo's defence meets a hidden attacker's arrow. Ada's could meet three secret attacks, so the GM picks one.
  await defend(bo, 'bo');
  await gm.do(resolve('xyzzy-arrow'));
  await defend(ada, 'ada');
  const [{ id: defence }] = (await gm.read('/state')).state.flows.f.guards;
  await gm.do(combat('assign', { defence, against: 'xyzzy-volley' }));
  for (const command of [begin('xyzzy-intent'), resolve('xyzzy-intent')]) await gm.do(command);

  const { seq: to } = await gm.do({
    type: 'character.add',
    id: 'shade',
    name: 'xyzzy-restored',
    hidden: true,
  });
  await gm.do({ type: 'character.remove', character: 'shade' });
  await gm.do({ type: 'history.rewind', to });
  return { gm, ada, spectator, tokens: [gm, ada, bo, cy, lurker, spectator].map(({ token }) => token) };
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
const GUESSES = [
  'xyzz-lurker',
  'xyzz-intent',
  'xyzz-flow',
  'xyzz-volley',
  'xyzz-lich',
  'xyzz-clock',
  'xyzz-hopeful',
  'figure',
  'lurker',
  'shade',
  'nobody',
];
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
  combat('act', { intent: guess, target: guess }),
  combat('assign', { defence: guess, against: guess }),
  { type: 'attack.rule', attack: guess, effects: [] },
  combat('react', { character: 'ada', trigger: 'Now', text: 'Duck', against: guess }),
  { type: 'character.remove', character: guess },
  { type: 'character.withdraw', character: guess },
  { type: 'note.add', text: 'Psst', to: [guess] },
  { type: 'dice.roll', formula: `d6 + ${guess}`, character: guess },
  { type: 'dice.roll', formula: 'd6 + xyzz-gift' },
  { type: 'clock.tick', clock: guess },
  { type: 'character.change', character: guess, armor: 1 },
  { type: 'history.rewind', to: 5 },
]);

interface Probe {
  queries?: string[];
  bodies?: unknown[];
  headers?: Record<string, string>;
  /** Values for the route's own path parameter. */
  ids?: (seat: SeatApi) => Promise<string[]>;
}

const machineIds = async () => ['force-your-way', 'combat-round', 'combat-intent', 'xyzz'];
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
  [`POST ${root}/packs/hints`]: { bodies: [{ id: 'mine' }] },
});
const actionIds = async () =>
  (await gm.read('/actions')).actions
    .concat((await ada.read('/actions')).actions)
    .map(({ id }) => id)
    .filter((id) => !id.includes(MARKER));

const toolCalls = [
  ...['look', 'actions', 'search', 'recap'].map((name) => ({ name, arguments: {} })),
  { name: 'search', arguments: { words: 'xyzz' } },
  ...GUESSES.flatMap((guess) => [
    { name: 'look', arguments: { character: guess } },
    { name: 'look', arguments: { flow: guess } },
    { name: 'actions', arguments: { search: guess } },
    { name: 'why', arguments: { character: guess, path: 'wounds' } },
    { name: 'why', arguments: { clock: guess } },
  ]),
].map((params) => ({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }));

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
  'GET /v1/apps': {},
  'POST /v1/apps': { bodies: [{ name: 'Mine' }] },
  'POST /v1/apps/{app}/token': { ids: async () => ['nobody'] },
  'DELETE /v1/apps/{app}': { ids: async () => ['nobody'] },
  [`GET ${C}/webhooks`]: {},
  [`POST ${C}/webhooks`]: { bodies: [{ url: 'http://localhost/', seat: 'xyzz' }] },
  [`DELETE ${C}/webhooks/{webhook}`]: { ids: async () => ['nobody'] },
  [`POST ${C}/mcp`]: {
    bodies: toolCalls,
    headers: { accept: 'application/json, text/event-stream', 'content-type': 'application/json' },
  },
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
  [`POST ${C}/dry-run`]: {
    bodies: [
      ...guessingCommands,
      {
        type: 'character.propose',
        name: 'Me',
        attributes: { 'xyzz-gift': 1, 'xyzz-slip': 1 },
        resources: { 'xyzz-hoard': 1 },
      },
    ],
  },
  [`GET ${C}/characters/{character}`]: { ids: async () => [...GUESSES, 'rat', 'ada'] },
  [`POST ${C}/forks`]: { bodies: [{ at: log.length }] },
  [`POST ${C}/commands`]: {
    queries: ['', '?actions=needs'],
    bodies: [...guessingCommands, note('Accepted, from a player')],
  },
  [`GET ${C}/state`]: { queries: each('at', seqs) },
  [`GET ${C}/actions`]: {
    queries: ['?detail=true', '?detail=needs', '?waiting=true', ...each('character', GUESSES)],
  },
  [`GET ${C}/actions/{action}`]: { ids: actionIds, queries: ['', '?detail=needs'] },
  // The guesses have nearly every action refused, so that the table stays as the other probes need it.
  [`POST ${C}/actions/{action}`]: {
    ids: actionIds,
    bodies: ['target', 'xyzz'].map((path) => ({ values: { [path]: 'xyzz-lurker' } })),
  },
  [`POST ${C}/actions/{action}/dry-run`]: {
    ids: actionIds,
    bodies: [{}, { values: { target: 'xyzz-lurker' } }],
  },
  [`GET ${C}/unavailable`]: {
    queries: [
      '',
      ...each('type', [...rules.commands.keys()]),
      ...each('character', GUESSES),
      ...each('move', GUESSES),
    ],
  },
  [`GET ${C}/events`]: { queries: [...FILTERS, ...each('after', seqs, '&limit=1'), '?limit=1000'] },
  [`GET ${C}/stream`]: {
    queries: [
      '',
      ...each('after', seqs),
      '?view=true',
      '?view=true&detail=needs',
      '?view=true&detail=true&after=0',
      ...each('character', GUESSES, '&view=true'),
    ],
  },
  [`GET ${C}/sessions`]: {},
  [`GET ${C}/replay`]: { queries: [...FILTERS, ...each('before', seqs, '&limit=1')] },
  [`GET ${C}/why`]: {
    queries: [
      ...each('at', seqs, '&character=ada&path=wounds'),
      ...each('path', Object.keys((await gm.read('/state')).state.characters.ada), '&character=ada'),
      ...each('character', GUESSES, '&path=name'),
      ...each('clock', GUESSES),
      ...each('path', ['attributes', 'resources', 'inventory', 'trueName', 'hurt'], '&character=figure'),
    ],
  },
  [`GET ${C}/recap`]: {
    queries: [
      ...each('session', [1, 2, 3, 'last']),
      ...each('session', [1, 2, 3], '&length=brief&maxChars=50000'),
      '?version=gm',
    ],
  },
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
  const { queries = [''], bodies = [undefined], headers, ids } = PROBES[route];
  const [method, template] = route.split(' ');
  for (const id of (await ids?.(seat)) ?? ['']) {
    const path = template.replace('{campaign}', seat.campaign).replace(/\{\w+\}/, encodeURIComponent(id));
    for (const query of [...queries, '?unknown=1']) {
      for (const body of bodies) {
        const response = await fetch(service.url + path + query, {
          method,
          headers: { authorization: `Bearer ${seat.token}`, ...headers },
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

it("reaches an assistant's tools", async () => {
  expect((await repliesOf(`POST ${C}/mcp`, ada).next()).value?.said).toContain('You are ');
});

it('has planted secrets that a GM finds', () => {
  const seen = JSON.stringify(log);
  for (const name of PLANTED) expect(seen).toContain(`${MARKER}-${name}`);
  expect(seen).toContain(chance.seed('secret', 1));
  expect(log.map(({ type }) => type)).toEqual(
    expect.arrayContaining([
      'move.armed',
      'attack.unruled',
      'attack.ruled',
      'defence.met',
      'combat.defended',
    ]),
  );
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

  it('is not shown the hits that the GM has yet to rule on', async () => {
    expect((await gm.read('/state')).state.unruled).toHaveLength(1);
    expect((await seat.read('/state')).state).not.toHaveProperty('unruled');
  });

  it.each(['', '?view=true&detail=true&after=0'])(
    'finds no secret in a stream%s that is open as they are made',
    async (query) => {
      const stream = await openStream(seat, query);
      await stream.upTo(1);
      await stream.upTo((await gm.do(note('xyzzy-live', true))).seq);
      const flow = `xyzzy-${seat.id}-${query.length}`;
      const { seq } = await gm.do({
        type: 'move.declare',
        flow,
        character: 'xyzzy-lurker',
        move: 'force-your-way',
      });
      const seen = await stream.upTo(seq);
      expect(seen.heads).toHaveLength(3);
      expect(seen.patches).toEqual([]);
      expect(JSON.stringify(seen)).not.toContain(MARKER);
    },
  );

  it.each([
    '/why?path=wounds&character=',
    '/characters/',
    '/actions?character=',
    '/stream?view=true&character=',
    '/unavailable?character=',
    '/replay?character=',
    '/events?flow=',
    '/replay?search=',
  ])('gets the same from %s for a secret as for what never was', async (path) => {
    const answer = async (id) => (await seat.get(path + id)).text.replaceAll(id, 'it');
    for (const id of ['xyzzy-lurker', 'xyzzy-flow'])
      expect(await answer(id)).toBe(await answer('plugh-nobody'));
  });
});

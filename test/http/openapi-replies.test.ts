import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ADMIN_KEY, Api, note, type Reply, SeatApi } from '../support/api.js';
import { heirOf, importInto } from '../support/exports.js';
import { document, faultsOf } from '../support/openapi.js';
import { startService } from '../support/service.js';

const service = await startService();
const admin = new Api(service.url, ADMIN_KEY);
const log = readFileSync('test/stored/every-event-1.jsonl');
const imported = await admin.post('/v1/campaigns/import', log);
const gm = new SeatApi(service.url, imported.body.id, imported.body.token);
const player = await gm.player('newcomer');
const spare = await gm.seat('spectator');
await player.do({ type: 'move.declare', flow: 'heave', character: 'newcomer', move: 'force-your-way' });
const action = (await gm.read('/actions')).actions.find(({ type }) => type === 'note.add');
const app = (await admin.post('/v1/apps', { name: 'A bot' })).body;
const lastSeq = await gm.seq();

const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods as object).map(([method, operation]) => ({ path, method, ...operation })),
);
const operationOf = (id: string) => operations.find(({ operationId }) => operationId === id);

interface Call {
  query?: string;
  body?: unknown;
  token?: string;
  headers?: Record<string, string>;
}

function call(id: string, { query = '', body, token, headers }: Call = {}) {
  const { path, method, security } = operationOf(id);
  const move = 'force-your-way';
  const values = {
    campaign: gm.campaign,
    seat: spare.id,
    app: app.id,
    action: action.id,
    machine: move,
    move,
    pack: move,
    character: 'newcomer',
  };
  const url = `${path.replace(/\{(\w+)\}/g, (_match, name) => values[name])}${query && '?'}${query}`;
  const api = new Api(service.url, token ?? (security?.[0].admin ? ADMIN_KEY : gm.token));
  return api.request(method.toUpperCase(), url, body, headers);
}

function expectToFit(id: string, { status, headers, body }: Reply) {
  const { content } = operationOf(id).responses[status < 400 ? status : 'default'];
  expect(faultsOf(content[headers.get('content-type')!.split(';')[0]].schema, body)).toEqual([]);
}

const everyHundred = Array.from({ length: Math.ceil(lastSeq / 100) }, (_, index) => index * 100);
const roll = { type: 'move.roll', flow: 'heave' };

const pack = readFileSync('examples/lamplighters.yaml', 'utf8');
const designCalls: [verb: string, noun: string, Call[]][] = [
  ['list', 'Machines', [{}]],
  ['get', 'Diagram', [{ query: 'format=json' }]],
  ['get', 'Paths', [{}]],
  ['get', 'Odds', [{ query: 'modifier=-1&advantage=true' }]],
  ['get', 'ClashOdds', [{}]],
  ['get', 'AttunementOdds', [{ query: 'spellcaster=2' }]],
  ['get', 'DrawOdds', [{ query: 'deck=4+Swamp&cost=2&cards=2' }]],
  ['get', 'MasteryOdds', [{}]],
  ['get', 'ProjectOdds', [{ query: 'complexity=3' }]],
  ['list', 'Packs', [{}]],
  ['preview', 'Pack', [{ body: pack }, { body: 'moves: [' }]],
  ['get', 'PackHints', [{ body: pack, query: 'line=12&column=2' }]],
];

const calls: Record<string, Call[]> = {
  checkLive: [{}],
  checkReady: [{}],
  createCampaign: [{ body: { name: 'Another' } }],
  listCampaigns: [{}],
  createApp: [{ body: { name: 'Another' } }],
  listApps: [{}],
  replaceAppToken: [{}],
  addWebhook: [{ body: { url: 'https://bot.test' } }],
  listWebhooks: [{}],
  dryRunAction: [{ body: { values: { text: 'Rain' } } }, {}],
  forkCampaign: [{ body: { at: 50 } }],
  addSeat: [{ body: { name: 'Watcher', role: 'spectator' } }],
  getOwnSeat: [{}],
  listSeats: [{}],
  auditCampaign: [{}],
  changeSeat: [{ body: { name: 'Onlooker' } }],
  replaceToken: [{}],
  getState: [{}, { token: player.token }, ...everyHundred.map((at) => ({ query: `at=${at}` }))],
  listActions: [
    {},
    { query: 'detail=true', token: player.token },
    { query: 'detail=true' },
    { query: 'detail=needs' },
  ],
  getAction: [{}, { query: 'detail=needs' }],
  takeAction: [{ body: { values: { text: 'Rain' } }, query: 'actions=needs' }],
  listUnavailable: [{}, { query: 'type=move.declare', token: player.token }],
  dryRun: [{ body: roll }, { body: note('Rain') }, { body: { ...roll, flow: 'absent' } }],
  sendCommand: [{ body: roll, token: player.token, query: 'actions=true' }],
  listEvents: [{}, { query: `before=${lastSeq}`, token: player.token }],
  listSessions: [{}],
  getCharacter: [{}, { token: player.token }],
  getReplay: [{}, { query: `before=${lastSeq}`, token: player.token }],
  getWhy: [{ query: 'character=newcomer&path=attributes' }],
  ...Object.fromEntries(
    designCalls.flatMap(([verb, noun, list]) => ['', 'Campaign'].map((place) => [verb + place + noun, list])),
  ),
  getPackSchema: [{}],
  installPack: [{ body: pack }],
  simulate: [{ body: { move: 'shape-the-matrix', runs: 5 } }],
  listUsage: [{}],
  getUsage: [{}, { query: 'session=1', token: player.token }],
  getUsageDiagram: [{ query: 'format=json' }],
};

it('is served as it is generated', async () => {
  expect((await admin.get('/openapi.json')).body).toEqual(document);
});

it('is checked here on every route that gives JSON', () => {
  const giveJson = operations.filter(
    ({ responses }) => (responses[200] ?? responses[201])?.content?.['application/json'],
  );
  expect(giveJson.map(({ operationId }) => operationId).sort()).toEqual(
    [...Object.keys(calls), 'importCampaign', 'replaceGmToken'].sort(),
  );
});

it('describes the reply of importCampaign', () => expectToFit('importCampaign', imported));

it.each(Object.keys(calls))('describes the replies of %s', async (id) => {
  for (const request of calls[id]) {
    const reply = await call(id, request);
    expect(reply.status, reply.text.slice(0, 500)).toBeLessThan(300);
    expectToFit(id, reply);
  }
});

it('describes the events of attacks and defences, and each state that they lead to', async () => {
  const heir = heirOf(service, await importInto(service, readFileSync('test/stored/attacks-1.jsonl')));
  const events = await heir.get('/events?limit=1000');
  expectToFit('listEvents', events);
  for (const { seq } of events.body.events.filter(({ type }) => type === 'command.accepted'))
    expectToFit('getState', await heir.get(`/state?at=${seq - 1}`));
});

it.each(operations.filter(({ path }) => path.startsWith('/v1')).map(({ operationId }) => operationId))(
  'describes a refusal of %s',
  async (id) => {
    const reply = await call(id, { query: 'colour=red' });
    expect(reply.status).toBe(400);
    expectToFit(id, reply);
  },
);

it.each<[string, Call]>([
  ['unauthenticated', { body: note('Rain'), token: 'a-guess' }],
  ['forbidden', { body: { type: 'day.end' }, token: player.token }],
  ['not-found', { body: { ...roll, flow: 'absent' } }],
  ['stale', { body: note('Rain'), headers: { 'if-match': '"1"' } }],
])('describes the problem %s', async (code, request) => {
  const reply = await call('sendCommand', request);
  expect(reply.body.code).toBe(code);
  expectToFit('sendCommand', reply);
});

// Last, since it ends the token that the others use.
it('describes the reply of replaceGmToken', async () => {
  const { seat } = (await gm.do(note('Rain'))).events[0];
  const reply = await call('replaceGmToken', { body: { seat } });
  expect(reply.status).toBe(201);
  expectToFit('replaceGmToken', reply);
});

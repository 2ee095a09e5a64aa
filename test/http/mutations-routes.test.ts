import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ADMIN_KEY, Api, note } from '../support/api.js';
import { exportOf, playedCampaign } from '../support/exports.js';
import { hunt, succeeded } from '../support/hunt.js';
import { anyIndex, damage, damaged, mutations, mutatorOf } from '../support/mutate.js';
import { document } from '../support/openapi.js';
import { packWith } from '../support/readings.js';
import { startService } from '../support/service.js';

const service = await startService();
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods as object).map(([method, operation]) => ({
    path,
    method: method.toUpperCase(),
    parameters: [],
    ...operation,
  })),
);

async function setTable() {
  const { gm, ada } = await playedCampaign(service);
  const spare = await gm.seat('spectator');
  return {
    gm,
    ada,
    spare,
    app: (await new Api(service.url, ADMIN_KEY).post('/v1/apps', { name: 'A bot' })).body.id,
    webhook: (await gm.post('/webhooks', { url: 'https://bot.test' })).body.id,
    action: (await gm.read('/actions')).actions.find(({ type }) => type === 'gm.apply').id,
  };
}
let table = await setTable();
const file = await exportOf(table.gm);

const move = 'force-your-way';
const pack = packWith({});
const bodies = {
  createCampaign: { name: 'Another', dice: 'table', settings: {}, builtInPacks: true, packs: [] },
  addSeat: { name: 'Bo', role: 'player', characters: ['ada'] },
  changeSeat: { name: 'Onlooker', characters: [] },
  replaceGmToken: {},
  createApp: { name: 'A bot' },
  addWebhook: { url: 'https://bot.test/hook', format: 'slack', secret: `whsec_${'A'.repeat(32)}` },
  speakMcp: {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'why', arguments: { character: 'ada', path: 'wounds' } },
  },
  dryRunAction: { values: { 'effects.0.type': 'heal', 'effects.0.to': 'ada' } },
  sendCommand: { ...note('Rain'), meta: { user: 'ada' } },
  takeAction: {
    values: { 'effects.0.type': 'heal', 'effects.0.amount': '1', 'effects.0.to': 'ada', reason: 'Rest' },
    meta: { user: 'ada' },
  },
  dryRun: { type: 'move.declare', character: 'ada', move },
  forkCampaign: { at: 12, name: 'A fork' },
  importCampaign: file,
  previewPack: pack,
  previewCampaignPack: pack,
  getPackHints: pack,
  getCampaignPackHints: pack,
  installPack: pack,
  simulate: {
    move,
    runs: 2,
    seed: 'a',
    weights: { wound: 2 },
    modifier: 1,
    hardMove: [{ type: 'wound' }],
    sheet: { name: 'Ada' },
    against: [pack],
  },
};

/** A value that the parameter takes. Those of no name here get one from their schema. */
function goodValue({ name, schema, required, path }, choice: number) {
  const { gm, spare, action, app, webhook } = table;
  const named = {
    campaign: gm.campaign,
    seat: spare.id,
    app,
    webhook,
    action,
    machine: move,
    move: path.includes('/odds/') ? undefined : move,
    pack: move,
    character: 'ada',
    path: 'wounds',
    deck: '4 Swamp',
    cost: '1B',
    dice: '2d6',
    'Tablelog-Seat': table.ada.id,
    'if-match': '"1000"',
  };
  if (name in named) return named[name];
  if (schema.enum) return schema.enum[choice % schema.enum.length];
  return { integer: required ? 2 : 1, boolean: true }[schema.type] ?? '1';
}

function requestOf(operation, chosen: number) {
  const parts = { path: {}, query: {}, header: {} };
  for (const [index, parameter] of operation.parameters.entries()) {
    // `why` takes either these two or a clock, so neither is required.
    const isNeeded = operation.operationId === 'getWhy' && ['character', 'path'].includes(parameter.name);
    if (parameter.required || isNeeded || (chosen >> index) & 1)
      parts[parameter.in][parameter.name] = goodValue({ ...parameter, path: operation.path }, chosen);
  }
  const token = operation.security?.[0].admin ? ADMIN_KEY : table.gm.token;
  const body = bodies[operation.operationId];
  return { ...parts, token, body };
}

const textOf = (value: unknown) =>
  (typeof value === 'string' ? value : (JSON.stringify(value) ?? '')).toWellFormed();
const escaped = (value: unknown) => encodeURIComponent(textOf(value));
const inHeader = (value: unknown) => textOf(value).replace(/[^\x20-\x7e]/g, 'é');

async function send(operation, { path, query, header, token, body }) {
  const fields = Object.entries(query).flatMap(([name, value]) =>
    [value].flat().map((item) => `${name}=${escaped(item)}`),
  );
  const url = operation.path.replace(/\{(\w+)\}/g, (_match, name) => escaped(path[name]));
  const headers = Object.entries({
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
    ...header,
    authorization: `Bearer ${textOf(token)}`,
  })
    .filter(([name]) => name)
    .map(([name, value]) => [name, inHeader(value)]);
  const response = await fetch(`${service.url}${url}?${fields.join('&')}`, {
    method: operation.method,
    headers,
    body: typeof body === 'string' || body instanceof Buffer ? body : JSON.stringify(body),
  });
  const type = response.headers.get('content-type') ?? '';
  const text = type.includes('event-stream')
    ? ((await response.body!.cancel()) ?? '')
    : await response.text();
  return {
    status: response.status,
    headers: response.headers,
    text,
    body: /[/+]json/.test(type) && JSON.parse(text),
  };
}

/** Says whether it was accepted. */
async function attempt(operation, request) {
  const writes = operation.method !== 'GET';
  const before = writes && (await table.gm.seq());
  const accepted = succeeded(await send(operation, request), service, [operation.operationId, request]);
  if (writes && !accepted) expect(await table.gm.seq()).toBe(before);
  if (accepted && (operation.method === 'DELETE' || operation.operationId === 'replaceGmToken'))
    table = await setTable();
  return accepted;
}

const mutate = mutatorOf([bodies, ...operations.map((operation) => requestOf(operation, -1))]);

it.each(operations)('$operationId accepts the request that is to be mutated', async (operation) => {
  expect(await attempt(operation, requestOf(operation, 0))).toBe(true);
});

/** Each part of each route, which the trials take in turn so that none is left out. */
const targets = operations.flatMap((operation) => {
  const places = operation.parameters.map((parameter) => parameter.in);
  const parts = [...new Set(['query', 'header', ...places]), ...places.filter((place) => place === 'query')];
  if (operation.requestBody) parts.push('bytes');
  if (typeof bodies[operation.operationId] === 'object') parts.push('body', 'body', 'body');
  return parts.map((part) => ({ operation, part }));
});
let turn = 0;

function mutantOf(request, part: string, { chosen, mutations, damage }) {
  if (part === 'bytes') return { ...request, body: damaged(textOf(request.body), damage) };
  if (part === 'header') {
    const usual = { token: request.token, 'content-type': 'application/json', origin: service.url };
    const { token, ...header } = mutate({ ...usual, ...request.header }, mutations);
    return { ...request, token, header };
  }
  const isBare = Object.keys(request[part]).length === 0;
  return { ...request, [part]: mutate(isBare ? { seat: chosen } : request[part], mutations) };
}

const trials = fc.record({ chosen: anyIndex, mutations, damage });

hunt('every route answers a mutated request with no fault of its own', targets.length, trials, (trial) => {
  const { operation, part } = targets[turn++ % targets.length];
  return attempt(operation, mutantOf(requestOf(operation, trial.chosen), part, trial));
});

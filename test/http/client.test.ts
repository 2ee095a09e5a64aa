import { expect, it, onTestFinished } from 'vitest';
import { Draft, Tablelog, type TablelogOptions } from '../../src/client/index.js';
import { ADMIN_KEY, Api } from '../support/api.js';
import { startService } from '../support/service.js';

const { url } = await startService();

async function table(options: Partial<TablelogOptions> = {}) {
  const tablelog = new Tablelog({ url, adminKey: ADMIN_KEY, backOffMs: 1, ...options });
  const gm = tablelog.campaign(await tablelog.createCampaign({ name: 'The academy gate' }));
  await gm.send({ type: 'character.add', id: 'ada', name: 'Ada' });
  const seat = await gm.addSeat({ name: 'Ada', role: 'player', characters: ['ada'] });
  return { tablelog, gm, seat: seat.id, ada: tablelog.campaign({ id: gm.id, token: seat.token }) };
}

it('has a working method for every route of the document', async () => {
  const called: string[] = [];
  const { tablelog, gm, ada, seat } = await table({
    fetch: (address, init) => (called.push(`${init.method} ${address.pathname}`), fetch(address, init)),
  });

  const { actions } = await ada.actions({ waiting: undefined });
  const { example } = await ada.action(actions[0].id);
  expect(await ada.dryRun(new Draft(example!))).toMatchObject({ accepted: true });
  expect(await ada.character('ada')).toMatchObject({ name: 'Ada' });
  const noting = actions.find(({ type }) => type === 'note.add')!;
  expect((await ada.action(noting.id, { detail: 'needs' })).needs).toMatchObject([
    { path: 'text' },
    { path: 'secret' },
    { path: 'to' },
  ]);
  expect(await ada.take(noting, { text: 'Rain' }, { actions: true, meta: { chat: 1 } })).toMatchObject({
    events: [{ data: { meta: { chat: 1 } } }, { text: 'Note: Rain.' }],
    actions: expect.arrayContaining([noting]),
  });
  expect((await ada.unavailable({ type: 'day.end' })).unavailable).toHaveLength(1);
  expect((await ada.state({ at: 0 })).state.characters).toEqual({});
  expect((await ada.eventPage({ kind: 'character.added' })).events).toHaveLength(1);
  for await (const event of gm.events({ after: 1 })) {
    expect(event.seq).toBe(2);
    break;
  }
  expect((await ada.sessions()).sessions).toHaveLength(1);
  expect((await ada.replay({ search: 'Ada' })).steps).not.toEqual([]);
  expect(await ada.why({ character: 'ada', path: 'wounds' })).toMatchObject({ value: 0 });
  expect(await ada.recap()).toMatch(/^#/);
  for (const { design } of [tablelog, ada]) {
    const [{ id }] = (await design.machines()).machines;
    expect(await design.diagram(id, { format: 'mermaid' })).toContain('stateDiagram');
    expect(await design.chart(id)).toMatchObject({ id });
    expect(await design.paths(id)).toMatchObject({ truncated: false });
    expect((await design.odds('defend', { modifier: 1, advantage: false })).bands.strong).toBe('5/18');
    expect(await design.clashOdds()).toMatchObject({ tie: '1/20' });
    expect((await design.attunementOdds({ spellcaster: 3 })).results).toHaveLength(7);
    expect(await design.drawOdds({ deck: '1 Swamp\n3 Island', cost: 'B', cards: 1 })).toMatchObject({
      chance: '1/4',
    });
    expect(await design.masteryOdds()).toMatchObject({ move: 'shape-the-matrix' });
    expect(await design.projectOdds({ complexity: 2 })).toMatchObject({ move: 'craft-an-item' });
    expect((await design.packs()).packs).toHaveLength(2);
    expect(await design.preview(await design.source('defend'))).toMatchObject({ shown: { move: 'defend' } });
    expect(await design.hints('version: 1', { line: 1, column: 2 })).toHaveProperty(
      'current.word',
      'version',
    );
    expect(await design.packSchema()).toHaveProperty('properties.moves');
  }
  expect(await gm.installPack(await gm.design.source('defend'))).toMatchObject({ id: 'our-defend' });
  expect(await ada.simulate({ move: 'defend', runs: 3 })).toMatchObject({ result: { runs: 3 } });
  expect((await ada.plays()).machines).not.toEqual([]);
  expect(await ada.usage('defend')).toMatchObject({ plays: 0 });
  expect(await ada.usageDiagram('defend', { view: 'overview' })).toContain('data-state="stabilityCheck"');
  expect(await ada.usageChart('defend')).toMatchObject({ play: { stays: {} } });
  expect([await tablelog.health(), await tablelog.health('live')]).toEqual([
    { status: 'ok' },
    { status: 'ok' },
  ]);

  expect(await ada.seat()).toMatchObject({ role: 'player', characters: ['ada'] });
  expect(await ada.audit()).toMatchObject({ ok: true });

  const copies = [
    await gm.fork({ at: (await gm.state()).seq }),
    await tablelog.importCampaign(await gm.export()),
  ];
  for (const copy of copies)
    expect((await tablelog.campaign(copy).state()).state.characters).toHaveProperty('ada');
  expect((await tablelog.campaigns({ limit: 1 })).campaigns).toHaveLength(1);

  expect(await ada.dryRunAction(noting.id, { text: 'Rain' })).toMatchObject({ accepted: true });
  const hook = await gm.webhooks.add({ url: 'https://bot.test' });
  expect((await gm.webhooks.list()).webhooks).toMatchObject([{ id: hook.id }]);
  await gm.webhooks.remove(hook.id);
  const app = await tablelog.replaceAppToken((await tablelog.createApp({ name: 'A bot' })).id);
  expect((await tablelog.apps()).apps.at(-1)).toMatchObject({ id: app.id });
  const asApp = new Tablelog({ url, appToken: app.token });
  const { id } = await asApp.importCampaign(await gm.export(), { externalId: 'gate' });
  expect(await asApp.campaign({ id }).seat()).toMatchObject({ role: 'gm' });
  expect((await asApp.campaigns({ externalId: 'gate' })).campaigns).toMatchObject([{ id }]);
  await tablelog.removeApp(app.id);

  expect(await gm.changeSeat(seat, { name: 'Guest' })).toMatchObject({ name: 'Guest' });
  expect(await gm.replaceToken(seat)).toMatchObject({ id: seat });
  await gm.removeSeat(seat);
  const { token } = await tablelog.replaceGmToken(gm.id);
  expect((await tablelog.campaign({ id: gm.id, token }).seats()).seats).toMatchObject([{ role: 'gm' }]);
  await tablelog.deleteCampaign(gm.id);
  expect(await tablelog.metrics()).toContain('tablelog_commands_total');

  const { paths } = (await new Api(url).get('/openapi.json')).body;
  const missed = Object.keys(paths)
    .flatMap((path) => Object.keys(paths[path]).map((method) => `${method.toUpperCase()} ${path}`))
    .filter((route) => !called.some((call) => call.match(`^${route.replace(/\{\w+\}/g, '[^/]+')}$`)));
  // That one is for MCP's own clients.
  expect(missed).toEqual(['POST /v1/campaigns/{campaign}/mcp']);
});

it('speaks as a seat, and is refused a stale command', async () => {
  const { gm, seat } = await table();
  const { seq, events } = await gm.as(seat).send({ type: 'note.add', text: 'Hello' });
  expect(events.at(-1)).toMatchObject({ seat, by: expect.stringMatching(/^gm/) });
  await expect(gm.send({ type: 'scene.end' }, { ifMatch: seq - 1 })).rejects.toMatchObject({ code: 'stale' });
});

it('keeps a live view through an outage, and ends it and the events with the seat', async () => {
  let online = false;
  const { gm, seat } = await table();
  const { token } = await gm.replaceToken(seat);
  const ada = new Tablelog({
    url,
    backOffMs: 1,
    fetch: (address, init) => (online ? fetch(address, init) : Promise.reject(new TypeError('fetch failed'))),
  }).campaign({ id: gm.id, token });
  const { subscribe, current } = ada.live({ waiting: true });
  const statuses: string[] = [];
  onTestFinished(subscribe(({ status }) => status !== statuses.at(-1) && statuses.push(status)));
  const view = () => expect.poll(current, { timeout: 20_000 });

  await view().toMatchObject({ status: 'offline', error: { code: 'unreachable' } });
  online = true;
  await view().toMatchObject({ status: 'live', table: { actions: [], waiting: [] } });

  const { seq, waiting } = await gm.send({
    type: 'move.declare',
    flow: 'shove',
    character: 'ada',
    move: 'force-your-way',
  });
  const rolling = {
    seq,
    waiting,
    state: { flows: { shove: { step: 'roll' } } },
    actions: [{ type: 'move.roll' }],
  };
  await view().toMatchObject({ table: rolling });

  const events = ada.events({ after: seq - 1 });
  await events.next();
  await gm.removeSeat(seat);
  await view().toMatchObject({ status: 'ended', error: { code: 'unauthenticated' }, table: rolling });
  await expect(async () => {
    while (!(await events.next()).done);
  }).rejects.toMatchObject({ code: 'unauthenticated' });
  expect(statuses.slice(0, 3)).toEqual(['connecting', 'offline', 'live']);
});

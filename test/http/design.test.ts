import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PACK_LIMITS } from '../../machines/games/moves/pack/limits.js';
import { Api, expectProblem, newCampaign } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService();
const anyone = new Api(`${service.url}/v1`);
const lamplighters = readFileSync('examples/lamplighters.yaml', 'utf8');

describe.each([
  ['the built-in packs', anyone],
  ['a campaign', await newCampaign(service)],
])('a designer who asks of %s', (_name, api) => {
  it('gets each machine drawn', async () => {
    const { machines } = (await api.get('/machines')).body;
    expect(machines).toContainEqual({ id: 'shape-the-matrix', title: 'Shape the Matrix' });
    for (const { id } of machines)
      expect((await api.get(`/machines/${id}/diagram?format=json`)).body).toMatchObject({ id });
  });

  it.each([
    ['', 'image/svg+xml', '<svg'],
    ['?format=mermaid', 'text/plain', 'stateDiagram-v2'],
    ['?format=dot', 'text/vnd.graphviz', 'digraph'],
  ])('gets "%s" as %s', async (query, type, mark) => {
    const { headers, text } = await api.get(`/machines/defend/diagram${query}`);
    expect(headers.get('content-type')).toContain(type);
    expect(text).toContain(mark);
  });

  it.each([
    ['', { strong: '1/6', mixed: '5/12', miss: '5/12' }],
    ['modifier=+1', { strong: '5/18', mixed: '4/9', miss: '5/18' }],
    ['modifier=-3', { strong: '0/1', mixed: '1/6', miss: '5/6' }],
    ['modifier=8&advantage=false', { strong: '1/1', mixed: '0/1', miss: '0/1' }],
    ['advantage=true', { strong: '77/216', mixed: '97/216', miss: '7/36' }],
    ['dice=d6+d8', { strong: '5/16', mixed: '3/8', miss: '5/16' }],
  ])('gets the odds at "%s"', async (query, bands) => {
    expect((await api.get(`/moves/force-your-way/odds?${query}`)).body.bands).toEqual(bands);
  });

  it.each(['modifier=1.5', 'modifier=', 'modifier=true', 'advantage=yes', 'advantage=1', 'dice=two'])(
    'is told what is wrong with "%s"',
    async (query) =>
      expectProblem(await api.get(`/moves/defend/odds?${query}`), 400, 'invalid', query.split('=')[0]),
  );

  it.each([
    '/machines/constructor/diagram',
    '/machines/defnd/paths',
    '/moves/combat-round/odds',
    '/packs/defnd',
  ])('finds nothing at %s', async (path) => expectProblem(await api.get(path), 404, 'not-found'));

  it('previews the move that a pack only alters', async () => {
    const alterations = [
      { id: 'wary', name: 'Wary', alters: 'defend', modifiers: [{ reason: 'Wary', value: 1 }] },
    ];
    const pack = JSON.stringify({ id: 'wary', version: 1, name: 'Wary', alterations });
    const { body } = await api.post('/packs/preview', pack);
    expect(body.moves).toEqual([{ id: 'defend', name: 'Defend' }]);
    expect(body.shown.svg).toContain('Wary');
  });

  it('previews a pack, and installs nothing', async () => {
    const { body } = await api.post('/packs/preview?modifier=1', lamplighters);
    expect(body.shown).toMatchObject({ move: body.moves[0].id, odds: { modifier: 1 } });
    expect(body.shown.svg).toContain(body.moves[0].name);
    expect((await api.get('/packs')).body.packs.map(({ builtIn }) => builtIn)).toEqual([true, true]);
  });
});

describe('an uploaded pack', () => {
  it('is told which moves it drops, and told again if the reply was lost', async () => {
    const gm = await newCampaign(service);
    const pack = (version: number, id: string) =>
      `version: ${version}\nid: night\nname: Night\nmoves: [{ id: ${id}, name: A, dice: none, outcome: { text: B } }]`;
    expect((await gm.post('/packs', pack(1, 'wait'))).body.warnings).toEqual([]);
    const { findings } = (await gm.post('/packs/preview', pack(2, 'doze'))).body;
    expect(findings).toMatchObject([
      { code: 'move-dropped', line: 2, message: expect.stringContaining('wait') },
    ]);
    const install = () => gm.post('/packs', pack(2, 'doze'), { 'idempotency-key': 'doze' });
    expect((await install()).body.warnings).toEqual(findings);
    expect((await install()).body.warnings).toEqual(findings);
  });

  it('is played and analysed in its campaign alone', async () => {
    const gm = await newCampaign(service);
    const reply = await gm.post(
      '/packs',
      Buffer.from(`\ufeff${lamplighters.replaceAll('\n', '\r\n')}`, 'utf16le'),
    );
    expect(reply).toMatchObject({ status: 201, body: { id: 'lamplighters', version: 2 } });
    expect((await gm.events()).at(-1)).toMatchObject({ seq: reply.body.seq, type: 'pack.installed' });
    expect((await gm.get('/moves/greet-the-dawn/odds')).status).toBe(200);
    expect((await anyone.get('/moves/greet-the-dawn/odds')).status).toBe(404);
  });

  it('comes back as its next version, ready to install', async () => {
    const gm = await newCampaign(service);
    await gm.post('/packs', lamplighters);
    expectProblem(await gm.post('/packs', lamplighters), 422, 'against-rules', /version 3/);
    const { text } = await gm.get('/packs/lamplighters');
    expect((await gm.post('/packs', text)).body).toMatchObject({ id: 'lamplighters', version: 3 });
  });

  it('is refused by line, by size and by seat, and leaves no event', async () => {
    const gm = await newCampaign(service);
    const player = await gm.player('ada');
    const seq = await gm.seq();
    expectProblem(await gm.post('/packs', 'id: mine\n\tversion: 1\n'), 400, 'invalid', /^Line 2: /);
    expectProblem(await gm.post('/packs', '#'.repeat(PACK_LIMITS.bytes + 1)), 413, 'too-large');
    expectProblem(await gm.post('/packs', new Uint8Array([0x69, 0xff, 0xfe])), 400, 'invalid', /UTF-8/);
    expectProblem(await player.post('/packs', lamplighters), 403, 'forbidden');
    expect(await gm.seq()).toBe(seq);
  });
});

import { describe, expect, it } from 'vitest';
import { Api, expectProblem, newCampaign, note } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService();
const gm = await newCampaign(service);
await gm.player('ada');

describe('a bad body', () => {
  it.each([
    ['cut JSON', '{"type": "note.add"', 'not JSON'],
    ['nothing', '', /./],
    ['null', 'null', /./],
    ['a list', '[]', /./],
    ['Latin-1', Buffer.from('{"type":"note.add","text":"é"}', 'latin1'), 'UTF-8'],
    ['an unknown type', { type: 'note.ad', text: 'Hi' }, 'type'],
    ['an unknown field', { ...note('Hi'), colour: 'red' }, 'colour'],
    ['NUL', note('a\0b'), 'text'],
    ['half a surrogate pair', note('\ud83c'), 'text'],
    ['too long a text', note('x'.repeat(20_001)), 'text'],
    ['an endless number', '{"type":"note.add","text":1e999}', 'text'],
    ['__proto__', '{"type":"note.add","text":"Hi","__proto__":{}}', '__proto__'],
    ['deep nesting', `{"text":${'['.repeat(20_000)}${']'.repeat(20_000)}}`, 'text'],
  ])('of %s is invalid, and appends nothing', async (_name, body, detail) => {
    const seq = await gm.seq();
    expectProblem(await gm.send(body, { 'idempotency-key': 'bad' }), 400, 'invalid', detail);
    expect(await gm.seq()).toBe(seq);
  });

  it('of over a mebibyte is too large', async () => {
    expectProblem(await gm.send(note('x'.repeat(2 ** 20))), 413, 'too-large', '1048576');
  });

  it('of over 30,000 values is too large', async () => {
    const listOf = (values: number) => Array(values - 1).fill(0);
    expectProblem(await gm.send(listOf(30_000)), 400, 'invalid');
    expectProblem(await gm.send(listOf(30_001)), 413, 'too-large', '30000 values');
  });

  it('with a misspelt move is told the nearest', async () => {
    const reply = await gm.send({ type: 'move.declare', character: 'ada', move: 'force-you-way' });
    expect(reply.body.detail).toContain('force-your-way');
  });
});

describe('a good body', () => {
  it('is read with a byte order mark, and whatever curl calls it', async () => {
    const form = { 'content-type': 'application/x-www-form-urlencoded' };
    const { events } = await gm.do(`\uFEFF${JSON.stringify(note('"Grüße" \\ 🎲 {,}'))}`, form);
    expect(events.at(-1).data.text).toBe('"Grüße" \\ 🎲 {,}');
    expect((await gm.events()).at(-1)).toEqual(events.at(-1));
  });
});

describe('a bad request', () => {
  it.each([
    ['/state?at=-1', 'at'],
    ['/state?at=', 'at'],
    ['/state?at=1.5', 'at'],
    ['/state?at=1&at=2', 'at'],
    ['/events?limit=0', 'limit'],
    ['/events?after=1e400', 'after'],
    ['/actions?waiting=yes', 'waiting'],
    ['/actions?character=%00', 'character'],
    ['/machines/force-your-way/diagram?format=png', 'format'],
    ['/actions/%E0%A4', 'path'],
  ])('for %s names %s', async (path, field) => {
    expectProblem(await gm.get(path), 400, 'invalid', field);
  });

  it.each([
    ['If-Match', 'latest'],
    ['Idempotency-Key', 'k'.repeat(256)],
    ['Content-Type', 'nonsense'],
  ])('names its %s header', async (header, value) => {
    expectProblem(await gm.send(note('Hi'), { [header.toLowerCase()]: value }), 400, 'invalid', header);
  });

  it('with oversized headers is too large', async () => {
    expectProblem(await gm.get('/state', { padding: 'x'.repeat(20_000) }), 413, 'too-large');
  });

  it('for an unknown route is pointed to the list of them', async () => {
    expectProblem(await new Api(service.url).get('/v2/campaigns'), 404, 'not-found', '/docs');
    expectProblem(await gm.request('PUT', '/state', {}), 404, 'not-found', '/docs');
  });
});

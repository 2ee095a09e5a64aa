import { Webhook } from 'standardwebhooks';
import { describe, expect, it } from 'vitest';
import { settingsOf } from '../../src/server/settings.js';
import { ADMIN_KEY, Api, expectProblem, newCampaign, note, SeatApi } from '../support/api.js';
import { exportOf, heirOf, importInto } from '../support/exports.js';
import { type Received, receiver } from '../support/receiver.js';
import { LocalOutbound, startService } from '../support/service.js';

const outbound = new LocalOutbound(['127.0.0.1', 'bot.test'], {
  'bot.test': ['127.0.0.1'],
  localhost: ['127.0.0.1'],
});
const service = await startService({}, {}, outbound);
const other = await startService({}, {}, outbound);

async function hook(gm: SeatApi, fields: object) {
  const reply = await gm.post('/webhooks', fields);
  expect(reply.status, reply.text).toBe(201);
  return reply.body;
}
const listed = (gm: SeatApi) =>
  expect.poll(async () => (await gm.read('/webhooks')).webhooks[0], { timeout: 30_000 });
const notesIn = (got: Received[]) =>
  got.flatMap(({ body }) =>
    body.data.events.filter(({ type }) => type === 'note.added').map(({ data }) => data.text),
  );

describe('a webhook', () => {
  it('gets each command from its making on, signed, as a spectator or its seat sees it', async () => {
    const gm = await newCampaign(service, { externalId: `hooked ${service.url}` });
    const ada = await gm.player('ada');
    const watcher = await gm.seat('spectator');
    const { seq: before } = await gm.do(note('Before'));
    const [open, hers] = [await receiver(), await receiver()];
    const { secret } = await hook(gm, { url: open.url });
    await hook(gm, { url: `http://bot.test:${hers.port}`, seat: ada.id });

    await gm.do(note('The porter is a spy', true));
    await gm.do({ ...note('For Ada'), to: ['ada'] });
    await ada.do({ type: 'move.declare', flow: 'm', character: 'ada', move: 'force-your-way' });
    const { seq } = await gm.do(note('After'));

    const [declared, noted] = await open.gets(2);
    expect(open.got.flatMap(({ body }) => body.data.events)).toEqual(
      (await watcher.read(`/events?after=${before}`)).events,
    );
    expect(secret).toMatch(/^whsec_/);
    expect(new Webhook(secret).verify(noted!.text, noted!.headers)).toMatchObject({
      type: 'command.played',
      data: {
        campaign: gm.campaign,
        externalId: `hooked ${service.url}`,
        seq,
        waiting: [{ for: 'ada' }],
        newlyAwaited: [],
      },
    });
    expect(declared!.body.data.newlyAwaited).toEqual(['ada']);
    expect(notesIn(await hers.gets(3))).toEqual(['For Ada', 'After']);
    await listed(gm).toMatchObject({
      url: open.url,
      format: 'json',
      seq,
      stopped: false,
      last: { ok: true, status: 200 },
    });
    expect((await gm.get('/webhooks')).text).not.toContain('whsec_');
  });

  it('ends with the GM or the app that made it, whichever seat it sees with', async () => {
    const admin = new Api(service.url, ADMIN_KEY);
    const { body: app } = await admin.post('/v1/apps', { name: 'A bot' });
    const { id } = (await new Api(service.url, app.token).post('/v1/campaigns', { name: 'Its own' })).body;
    const bot = new SeatApi(service.url, id, app.token);
    const [gm, helper, { url, got }] = [await bot.seat('gm'), await bot.seat('gm'), await receiver()];
    await helper.post('/webhooks', { url, seat: gm.id }, { 'tablelog-seat': gm.id! });
    await hook(bot, { url, seat: gm.id });

    await admin.request('DELETE', `/v1/apps/${app.id}`);
    await gm.request('DELETE', `/seats/${helper.id}`);
    await gm.do(note('The porter is a spy', true));
    await listed(gm).toMatchObject({ madeBy: helper.id, stopped: true });
    expect([(await gm.read('/webhooks')).webhooks.length, got]).toEqual([1, []]);
  });

  it('is refused if its password could not be sent', async () => {
    const gm = await newCampaign(service);
    expectProblem(await gm.post('/webhooks', { url: 'http://a:100%zz@bot.test/' }), 400, 'invalid', /%25/);
  });

  it('is sent once, in order and one at a time by two instances', async () => {
    const gm = await newCampaign(service);
    const slow = await receiver((response) => setTimeout(() => response.end(), 15));
    await hook(gm, { url: slow.url });
    await hook(await newCampaign(other), { url: slow.url });
    const texts = Array.from({ length: 30 }, (_, index) => `Note ${index}`);
    for (const [index, text] of texts.entries()) await gm.via(index % 2 ? other : service).do(note(text));
    await listed(gm).toMatchObject({ seq: await gm.seq() });
    expect(notesIn(slow.got)).toEqual(texts);
    expect(slow.open.most).toBe(1);
  });

  it('is tried again under the same id, follows no redirect, and lets nothing overtake', async () => {
    const gm = await newCampaign(service);
    const elsewhere = await receiver();
    const moved = await receiver((response, count) =>
      response.writeHead(count === 1 ? 307 : 204, { location: elsewhere.url }).end(),
    );
    await hook(gm, { url: moved.url });
    for (const text of ['First', 'Second']) await gm.do(note(text));
    await listed(gm).toMatchObject({ last: { ok: false, status: 307 } });
    const ids = (await moved.gets(3)).map(({ headers }) => headers['webhook-id']);
    expect(notesIn(moved.got)).toEqual(['First', 'First', 'Second']);
    expect([ids[0] === ids[1], ids[1] === ids[2]]).toEqual([true, false]);
    expect(elsewhere.got).toEqual([]);
  });

  it('is not crowded out by more slow receivers than an instance can wait for', async () => {
    const [silent, healthy] = [await receiver(() => undefined), await receiver()];
    const crowd = await Promise.all(Array.from({ length: 7 }, () => newCampaign(service)));
    for (const gm of crowd)
      await Promise.all(Array.from({ length: 20 }, () => hook(gm, { url: silent.url })));
    const slow = { at: new Date().toISOString(), ok: true, status: 200, ms: 8000 };
    await service.database.query('UPDATE webhooks SET last_result = $1 WHERE url = $2', [
      JSON.stringify(slow),
      silent.url,
    ]);
    const gm = await newCampaign(service);
    await hook(gm, { url: healthy.url });

    for (const one of crowd) await one.do(note('Wait for it'));
    // Half the room of each of the two instances.
    await silent.gets(64);
    await gm.do(note('At once'));
    await healthy.gets(1);
    expect(silent.got).toHaveLength(64);
    await service.database.query('DELETE FROM webhooks WHERE url = $1', [silent.url]);
  });

  it('holds up neither play nor another hook while its receiver is silent', async () => {
    const gm = await newCampaign(service);
    const [silent, prompt] = [await receiver(() => undefined), await receiver()];
    for (const { url } of [silent, prompt]) await hook(gm, { url });
    for (const text of ['One', 'Two', 'Three']) await gm.do(note(text));
    expect(notesIn(await prompt.gets(3))).toEqual(['One', 'Two', 'Three']);
    expect(silent.open.now).toBe(1);
  });

  it('stops when its receiver or its seat is gone, and when it is removed', async () => {
    const [gm, second, third] = [
      await newCampaign(service),
      await newCampaign(service),
      await newCampaign(service),
    ];
    const [gone, unheard] = [await receiver((response) => response.writeHead(410).end()), await receiver()];
    await hook(gm, { url: gone.url });
    await gm.do(note('One'));
    await listed(gm).toMatchObject({ stopped: true, last: { status: 410 } });

    const { id } = await hook(third, { url: unheard.url });
    expect((await third.request('DELETE', `/webhooks/${id}`)).status).toBe(204);
    expectProblem(await third.request('DELETE', `/webhooks/${id}`), 404, 'not-found');
    await third.do(note('One'));

    const guest = await second.seat('player');
    await hook(second, { url: unheard.url, seat: guest.id });
    await second.request('DELETE', `/seats/${guest.id}`);
    await listed(second).toMatchObject({
      stopped: true,
      last: { error: expect.stringContaining('has been removed') },
    });
    expect(unheard.got).toEqual([]);
  });

  it('is made once for a key, only by a GM, and is in no fork, import or export', async () => {
    const gm = await newCampaign(service);
    const { url } = await receiver();
    const key = { 'idempotency-key': 'once' };
    const secret = `whsec_${'A'.repeat(32)}`;
    const [first, again] = await Promise.all([1, 2].map(() => gm.post('/webhooks', { url, secret }, key)));
    expect(again!.body).toEqual({ id: first!.body.id, secret });
    expectProblem(await gm.post('/webhooks', { url: `${url}2` }, key), 422, 'key-reused');
    expect((await gm.read('/webhooks')).webhooks).toHaveLength(1);

    const ada = await gm.player('ada');
    for (const reply of [
      await ada.post('/webhooks', { url }),
      await ada.get('/webhooks'),
      await ada.request('DELETE', `/webhooks/${first!.body.id}`),
    ])
      expectProblem(reply, 403, 'forbidden');
    const file = await exportOf(gm);
    expect(file).not.toMatch(/whsec_|127\.0\.0\.1/);
    for (const copy of [await gm.post('/forks', { at: await gm.seq() }), await importInto(service, file)])
      expect(await heirOf(service, copy).read('/webhooks')).toEqual({ webhooks: [] });
  });

  it.each([
    [{ url: 'ftp://bot.test' }, 400, /https/],
    [{ url: 'bot.test/hook' }, 400, /https/],
    [{ url: 'http://bot.test', secret: 'whsec_short' }, 400, /24 to 64 bytes/],
    [{ url: 'http://bot.test', seat: 'nobody' }, 404, /no such seat/],
    [{ url: 'http://localhost:9' }, 400, /TABLELOG_WEBHOOK_ALLOW/],
    [{ url: 'http://[::1]:9' }, 400, /TABLELOG_WEBHOOK_ALLOW/],
  ])('is refused as %j', async (fields, status, detail) => {
    const reply = await (await newCampaign(service)).post('/webhooks', fields);
    expect(reply).toMatchObject({ status, body: { detail: expect.stringMatching(detail) } });
  });

  it('is not sent to a name that has come to mean a loopback address', async () => {
    const gm = await newCampaign(service);
    const inside = await receiver();
    await hook(gm, { url: `http://later.test:${inside.port}` });
    outbound.names['later.test'] = ['127.0.0.1'];
    await gm.do(note('One'));
    await listed(gm).toMatchObject({
      last: { ok: false, error: expect.stringContaining('private or loopback') },
    });
    expect(inside.got).toEqual([]);
  });

  it('takes its allowed hosts from a setting', () => {
    expect(settingsOf({ TABLELOG_WEBHOOK_ALLOW: 'Bot.internal, 127.0.0.1:8787,::1' }).webhookAllow).toEqual([
      'bot.internal',
      '127.0.0.1:8787',
      '::1',
    ]);
    expect(() => settingsOf({ TABLELOG_WEBHOOK_ALLOW: 'http://bot.internal/' })).toThrow('must be hosts');
  });
});

describe('a hook for a chat', () => {
  it('tells Discord the story within its limits, pings nobody, and waits as long as it is asked to', async () => {
    const gm = await newCampaign(service);
    const discord = await receiver((response, count) =>
      count === 2 ? response.writeHead(429).end('{"retry_after": 0.6}') : response.end('{}'),
    );
    await hook(gm, { url: `${discord.url}?thread_id=7`, format: 'discord' });
    await gm.do(note('The porter is a spy', true));
    await gm.do(note(`@everyone <@123> ${'*word* '.repeat(300)}${'🎲'.repeat(800)}`));
    await listed(gm).toMatchObject({ seq: await gm.seq() });

    const [, refused, repeated] = discord.got;
    expect(repeated!.text).toBe(refused!.text);
    expect(repeated!.atMs - refused!.atMs).toBeGreaterThanOrEqual(600);
    const told = discord.got.filter((one) => one !== refused);
    for (const { url, body } of told) {
      expect(url).toBe('/hook?thread_id=7&wait=true');
      expect(body.allowed_mentions).toEqual({ parse: [] });
      expect(body.content).toSatisfy((text: string) => text.length <= 2000 && text.isWellFormed());
    }
    const story = told.map(({ body }) => body.content).join('');
    expect([story.match(/\\\*word\\\*/g)?.length, story.match(/🎲/g)?.length]).toEqual([300, 800]);
    expect(story).not.toMatch(/@everyone|<@123>|spy/);
  });

  it('tells Slack a message a second, escaped, and stops when the channel is gone', async () => {
    const gm = await newCampaign(service);
    const slack = await receiver((response, count) => response.writeHead(count < 2 ? 200 : 404).end());
    await hook(gm, { url: slack.url, format: 'slack' });
    for (const text of ['<!channel> & co', 'Two']) await gm.do(note(text));
    const [first, second] = await slack.gets(2);
    expect(first!.body.text.replaceAll('\u200B', '')).toBe('Note: &lt;!channel&gt; &amp; co.');
    expect(second!.atMs - first!.atMs).toBeGreaterThanOrEqual(1000);
    await listed(gm).toMatchObject({ stopped: true });
  });
});

import { describe, expect, it } from 'vitest';
import { enemy } from '../support/academy.js';
import { ADMIN_KEY, Api, expectProblem, newCampaign, note, SeatApi } from '../support/api.js';
import { exportOf, fileOf, forged, heirOf, importInto, linesOf, playedCampaign } from '../support/exports.js';
import { hero, intends, start } from '../support/fight.js';
import { startService } from '../support/service.js';

const [service, other] = [await startService(), await startService()];
const admin = new Api(service.url, ADMIN_KEY);
const { gm, ada } = await playedCampaign(service);
const file = await exportOf(gm);
const [header, ...events] = linesOf(file);

const rowCounts = () =>
  service.database.query(
    `SELECT (SELECT count(*) FROM campaigns) a, (SELECT count(*) FROM events) b,
            (SELECT count(*) FROM commands) c, (SELECT count(*) FROM snapshots) d`,
  );

async function expectRefused(bad: string, detail: string | RegExp) {
  const before = await rowCounts();
  expectProblem(await importInto(service, bad), 400, 'invalid', detail);
  expect(await rowCounts()).toEqual(before);
}

async function longCampaign() {
  const long = await newCampaign(service);
  for (let n = 0; n < 140; n++) await long.do(note(`${n} `.repeat(2500)));
  return long;
}

describe('an export', () => {
  it('has a header with its scope, head and packs, and then every event', async () => {
    const shown = await gm.events();
    expect(header).toMatchObject({ format: 'tablelog-export', version: 1, scope: { role: 'gm' } });
    expect(header.head).toEqual({ seq: shown.length, hash: shown.at(-1).hash });
    expect(header.packs.map(({ source }) => JSON.parse(source).id)).toEqual(['basic-moves', 'magic-moves']);
    expect(events.map(({ hash }) => hash)).toEqual(shown.map(({ hash }) => hash));
    expect(file).not.toMatch(/tl_|\u2028/);
  });

  it("has only a digest for what a player can't see", async () => {
    const theirs = await exportOf(ada);
    const lines = linesOf(theirs).slice(1);
    const seen = (await ada.events()).map(({ seq }) => seq);
    for (const line of lines.filter(({ seq }) => !seen.includes(seq)))
      expect(Object.keys(line)).toEqual(['seq', 'digest']);
    expect(lines).toHaveLength(events.length);
    expect(theirs).not.toMatch(/porter|lurker|"secretSeed"/i);
    await expectRefused(theirs, /^line 1: Only a GM's export/);
    await expectRefused(theirs.replace('"player"', '"gm"'), /^line 2 .*only a digest/);
  });
});

describe('an import', () => {
  it('has the same state at every seq, and can be played on', async () => {
    const copy = heirOf(service, await importInto(service, file));
    for (let at = 0; at <= header.head.seq; at++)
      expect(await copy.read(`/state?at=${at}`)).toEqual(await gm.read(`/state?at=${at}`));
    const [{ example }] = (await copy.read('/actions?detail=true')).actions;
    await copy.do(example);
    expect((await exportOf(copy)).split('\n').slice(1, events.length + 1)).toEqual(
      file.split('\n').slice(1, -1),
    );
    for (const { token } of [gm, ada])
      expectProblem(
        await new SeatApi(service.url, copy.campaign, token!).get('/state'),
        401,
        'unauthenticated',
      );
  });

  it.each([
    ['a BOM, CRLF and blank lines', Buffer.from(`\uFEFF${file.replaceAll('\n', '\r\n\r\n')}`)],
    ['UTF-16', Buffer.from(`\uFEFF${file}`, 'utf16le')],
    ['no last line break', Buffer.from(file.trimEnd())],
  ])('takes %s', async (_name, bytes) => {
    const copy = heirOf(service, await importInto(service, bytes));
    expect((await copy.events())[header.head.seq - 1].hash).toBe(header.head.hash);
  });

  it.each([
    ['empty', '', /^line 1: The file is empty/],
    ['headless', fileOf(events), /^line 1: This is not an export's header/],
    ['newer', fileOf([{ ...header, version: 2 }]), /^line 1: .*Upgrade/],
    ['cut at a line', fileOf([header, ...events.slice(0, 9)]), /^line 11 .*cut short/],
    ['cut in a line', file.slice(0, -20), new RegExp(`^line ${events.length + 1} .*not JSON`)],
    ['reordered', fileOf([header, events[0], events[2], events[1]]), /^line 3 .*moved/],
    ['run on', file + file, new RegExp(`^line ${events.length + 2}: .*goes on`)],
    ['altered', file.replace('"name":"GM"', '"name":"Me"'), /^line 4 \(seq 3\).*altered/],
    ['saved by PowerShell 5', Buffer.from(file).toString('latin1'), /does not match.*PowerShell 5.*-o FILE/],
    ['saved as ASCII', file.replace(/[^\n -~]/g, '?'), /does not match.*PowerShell 5/],
    ['given another head', file.replace(header.head.hash, '0'.repeat(64)), /not the head/],
    ['given other packs', file.replace('Basic moves', 'Basic mauves'), /^line 1: The header's packs/],
    ['nested without end', `${fileOf([header])}${'['.repeat(9000)}${']'.repeat(9000)}`, /^line 2 .*nests/],
  ])('refuses a file that is %s', (_name, bad, detail) => expectRefused(bad, detail));

  it.each([
    ['an unknown type', 'note.added', (e) => (e.type = 'note.eaten'), /does not know/],
    ['a newer version', 'note.added', (e) => (e.version = 2), /version 2/],
    ['data of the wrong shape', 'note.added', (e) => (e.data.text = 7), /data.text/],
    ['a NUL', 'note.added', (e) => (e.data.text = '\0'), /NUL/],
    ['a command that overlaps', 'note.added', (e) => e.command.firstSeq--, /does not fit/],
    ['the wrong session', 'note.added', (e) => (e.session = 9), /session 9/],
    ['a roll in no flow', 'move.rolled', (e) => (e.flow = 'nowhere'), /does not follow/],
    ['no GM', 'seat.added', (e) => (e.data.role = 'player'), /must hold a GM/],
    ['an unknown setting', 'campaign.created', (e) => (e.data.settings.advantage = 1), /settings.advantage/],
    ['a pack that is not here', 'campaign.created', (e) => (e.data.packs[0].version = 99), /version 99/],
    ['a broken pack', 'campaign.created', (e) => (e.data.packs[0].source = '{}'), /packs\[0\]/],
  ])('refuses a sound chain with %s', (_name, type, change, detail) =>
    expectRefused(forged(file, type, change).file, new RegExp(`^line \\d+ .*${detail.source}`)),
  );

  it('refuses a move whose band its pack does not have', async () => {
    const open = await newCampaign(service, { dice: 'table' });
    await open.player('ada');
    await open.do({ type: 'move.declare', flow: 'shove', character: 'ada', move: 'force-your-way' });
    await open.do({ type: 'move.roll', flow: 'shove', dice: [3, 4] });
    const bad = forged(await exportOf(open), 'move.rolled', (event) => (event.data.band = 'ghost'));
    await expectRefused(bad.file, /can't be shown/);
  });

  it('refuses a game that could not go on', async () => {
    const open = await newCampaign(service);
    for (const command of [hero('mira'), enemy('guard'), start('mira', 'guard'), intends('guard', 'blow', 1)])
      await open.do(command);
    const bad = forged(await exportOf(open), 'combat.declared', (event) => (event.data.character = 'ghost'));
    await expectRefused(bad.file, /can't go on/);
  });

  it('lets no rewind or fork go to a moment that could not go on', async () => {
    const open = await newCampaign(service);
    for (const command of [hero('mira'), enemy('guard'), start('mira', 'guard')]) await open.do(command);
    const sound = await open.seq();
    const { seq } = await open.do(intends('guard', 'blow', 1));
    await open.do({ type: 'history.rewind', to: sound });
    const bad = forged(await exportOf(open), 'combat.declared', (event) => (event.data.character = 'ghost'));
    const copy = heirOf(service, await importInto(service, bad.file));

    expectProblem(await copy.send({ type: 'history.rewind', to: seq }), 400, 'invalid', /can't go on/);
    expectProblem(await copy.post('/forks', { at: seq }), 400, 'invalid', /can't go on/);
    await copy.do({ type: 'history.rewind', to: sound });
    await copy.read('/actions');
  });

  it('is not bound by the body limit, and leaves nothing when its last line is bad', async () => {
    const long = await exportOf(await longCampaign());
    expect(long.length).toBeGreaterThan(1024 * 1024);
    heirOf(service, await importInto(service, long));
    await expectRefused(long.slice(0, -5), /not JSON/);
    await expectRefused(`{}\n${long}`, /^line 1/);
  });

  it('is unlisted until it is whole, and lets other tables play meanwhile', async () => {
    const long = await longCampaign();
    const bytes = Buffer.from(await exportOf(long));
    const { readable, writable } = new TransformStream();
    const headers = { authorization: `Bearer ${ADMIN_KEY}` };
    const init = { method: 'POST', headers, body: readable, duplex: 'half' } as const;
    const reply = fetch(`${service.url}/v1/campaigns/import`, init);
    const writer = writable.getWriter();
    await writer.write(bytes.subarray(0, -100));
    const stored = 'SELECT FROM campaigns JOIN events ON id = campaign_id WHERE arriving AND id > $1';
    await expect
      .poll(() => service.database.query(stored, [long.campaign]), { timeout: 30_000 })
      .not.toEqual([]);

    await long.do(note('Still here'));
    const listed = async () => (await admin.get(`/v1/campaigns?after=${long.campaign}`)).body.campaigns;
    expect(await listed()).toEqual([]);
    await writer.write(bytes.subarray(-100));
    await writer.close();
    expect((await reply).status).toBe(201);
    expect(await listed()).toHaveLength(1);
  });

  it('clears away one that was abandoned', async () => {
    const [{ id }] = await service.database.query<{ id: string }>(
      `INSERT INTO campaigns VALUES (gen_random_uuid(), '', true, now() - interval '25 hours') RETURNING id`,
    );
    heirOf(service, await importInto(service, file));
    expect(await service.database.query('SELECT FROM campaigns WHERE id = $1', [id])).toEqual([]);
  });
});

describe('a deleted campaign', () => {
  it('takes with it the commands that raced its deletion', async () => {
    const before = await rowCounts();
    const doomed = await newCampaign(service);
    const sent = Array.from({ length: 20 }, () => doomed.via(other).send(note('Quick')));
    await sent[0];
    await admin.request('DELETE', `/v1/campaigns/${doomed.campaign}`);
    for (const { status } of await Promise.all(sent)) expect([200, 404]).toContain(status);
    expect(await rowCounts()).toEqual(before);
  });

  it('is gone from the database, and from every instance', async () => {
    const before = await rowCounts();
    const doomed = await newCampaign(service);
    const path = `/v1/campaigns/${doomed.campaign}`;
    await doomed.via(other).do(note('Cached here too'));
    expectProblem(await new Api(service.url, doomed.token).request('DELETE', path), 401, 'unauthenticated');
    expect((await admin.request('DELETE', path)).status).toBe(204);

    for (const seat of [doomed, doomed.via(other)]) {
      expectProblem(await seat.send(note('Anyone?')), 404, 'not-found');
      expectProblem(await seat.get('/state'), 404, 'not-found');
    }
    expect(await rowCounts()).toEqual(before);
    for (const gone of [path, '/v1/campaigns/nonsense'])
      expectProblem(await admin.request('DELETE', gone), 404, 'not-found');
  });
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { ExportFault } from '../../src/log/export/export-fault.js';
import { retell } from '../../src/tools/reports/retell.js';
import { ADMIN_KEY, Api, type SeatApi } from '../support/api.js';
import {
  exportOf,
  fileOf,
  heirOf,
  importInto,
  linesOf,
  playedCampaign,
  rechained,
  verified,
} from '../support/exports.js';
import { play } from '../../src/tools/scenario/play.js';
import { onServer } from '../../src/tools/scenario/http-driver.js';
import { exampleScenarios } from '../support/example-scenarios.js';
import { hunt, succeeded } from '../support/hunt.js';
import { anyIndex, anyOf, damage, damaged, mutations, mutatorOf } from '../support/mutate.js';
import { startService } from '../support/service.js';

const service = await startService();
const admin = new Api(service.url, ADMIN_KEY);

const files = [
  await exportOf((await playedCampaign(service)).gm),
  readFileSync('test/stored/own-pack-1.jsonl', 'utf8'),
];
for (const scenario of exampleScenarios) {
  const { url, token } = (await play(scenario, onServer(service.url, ADMIN_KEY))).origin;
  files.push((await new Api(url, token).get('/export')).text);
}
const mutate = mutatorOf(files.flatMap(linesOf));
const events = files.flatMap((file, which) =>
  linesOf(file)
    .slice(1)
    .map(({ type, seq }) => ({ which, type, seq })),
);
const types = [...new Set(events.map(({ type }) => type))];

/** A type is picked first, so that rare ones get their turn. The log ends soon after, with the change still in play. */
function forgery({ type, place, more, part, mutations }) {
  const ofType = events.filter((event) => event.type === type);
  const { which, seq } = ofType[place % ofType.length];
  const whole = linesOf(files[which]);
  const [header, ...lines] = whole.slice(0, (whole[seq + more] ?? whole.at(-1)).command.lastSeq + 1);
  header.head.seq = lines.length;
  const { data, salt, hash, ...envelope } = lines[seq - 1];
  lines[seq - 1] =
    part === 'data'
      ? { ...envelope, data: mutate(data, mutations), salt, hash }
      : { ...mutate(envelope, mutations), data, salt, hash };
  // Half a surrogate pair has no canonical form to hash.
  const hashable = JSON.parse(JSON.stringify(lines).replaceAll('\\ud83c', '?'));
  return { file: rechained([header, ...hashable]), seq, end: envelope.command.lastSeq, sent: lines[seq - 1] };
}

/** The commands that read a file with no server. */
async function readOffline(file: string) {
  try {
    for await (const line of retell(() => [Buffer.from(file)], {})) expect(line).toBeTypeOf('string');
    await verified(file);
  } catch (error) {
    if (!(error instanceof ExportFault)) throw error;
  }
}

async function expectToServe(gm: SeatApi, { seq, end, sent }) {
  const read = async (path: string, headers?) => {
    const reply = await gm.get(path, headers);
    expect(
      succeeded(reply, service, sent),
      `${path} ${reply.text.slice(0, 300)} ${JSON.stringify(sent)}`,
    ).toBe(true);
    return reply.body;
  };
  const { characters, seats } = (await read('/state?from=0')).state;
  const player = Object.keys(seats).find((id) => seats[id].role === 'player');
  const after = Math.max(0, seq - 20);
  for (const path of [`/replay?after=${after}`, `/events?after=${after}`, '/actions', '/audit'])
    await read(path, player && seq % 2 ? { 'tablelog-seat': player } : {});
  for (const { number } of (await read('/sessions')).sessions) await read(`/recap?session=${number}`);
  for (const id of Object.keys(characters).slice(0, 1)) await read(`/why?character=${id}&path=wounds`);
  for (const { machine } of (await read('/usage')).machines.filter(({ plays }) => plays > 0).slice(0, 2))
    succeeded(await gm.get(`/usage/${machine}`), service, sent);

  for (const { example } of (await read('/actions?waiting=true&detail=true')).actions.slice(0, 1))
    succeeded(await gm.send(example), service, sent);
  succeeded(await gm.send({ type: 'session.end' }), service, sent);
  succeeded(await gm.send({ type: 'history.rewind', to: end }), service, sent);
  await read('/actions?detail=true');
}

const forgeries = fc.record({
  type: anyOf(types),
  place: anyIndex,
  more: anyOf([0, 0, 20]),
  part: anyOf(['data', 'data', 'envelope']),
  mutations,
});

hunt(
  'a forged export with a sound chain is refused, or gives a campaign that can be served',
  40,
  forgeries,
  async (trial) => {
    const forged = forgery(trial);
    const { file, sent } = forged;
    await readOffline(file);
    const reply = await importInto(service, file);
    if (!succeeded(reply, service, sent)) return false;
    await expectToServe(heirOf(service, reply), forged);
    await admin.request('DELETE', `/v1/campaigns/${reply.body.id}`);
    return true;
  },
);

const countCampaigns = async () => (await service.database.query('SELECT count(*) FROM campaigns', []))[0];
const harms = fc.record({ harm: fc.option(damage, { freq: 2 }), mutations });

hunt(
  'a damaged export, or a mutated header, gives a whole campaign or none',
  40,
  harms,
  async ({ harm, mutations }) => {
    const [header, ...lines] = linesOf(files[0]);
    const before = await countCampaigns();
    const file = harm ? damaged(files[0], harm) : fileOf([mutate(header, mutations), ...lines]);
    const reply = await importInto(service, file);
    const accepted = succeeded(reply, service);
    if (accepted)
      expect(linesOf(await exportOf(heirOf(service, reply))).slice(1, lines.length + 1)).toEqual(lines);
    else expect(await countCampaigns()).toEqual(before);
    return accepted;
  },
);

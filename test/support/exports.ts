import { expect } from 'vitest';
import { audit } from '../../src/log/audit/audit.js';
import { readExport } from '../../src/log/export/read-export.js';
import { digestOf, hashOf, NO_HASH } from '../../src/log/chain.js';
import { ADMIN_KEY, Api, newCampaign, note, type Reply, SeatApi } from './api.js';

export async function exportOf(seat: SeatApi) {
  const { status, text } = await seat.get('/export');
  expect(status, text).toBe(200);
  return text;
}

export function importInto({ url }: { url: string }, file: string | Uint8Array) {
  return new Api(url, ADMIN_KEY).post('/v1/campaigns/import', file, {
    'content-type': 'application/x-ndjson',
  });
}

/** The GM's seat that a fork or an import gave. */
export function heirOf({ url }: { url: string }, reply: Reply) {
  expect(reply.status, reply.text).toBe(201);
  return new SeatApi(url, reply.body.id, reply.body.token);
}

export async function verified(file: string, noted?: string) {
  return audit(await readExport([Buffer.from(file)]), { noted });
}

export function linesOf(file: string) {
  return file
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function fileOf(lines: unknown[]) {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

/** Changes the event at a seq, or the first of a type, and mends the chain as a forger would. */
export function forged(
  file: string,
  which: string | number,
  change: (event: ReturnType<typeof linesOf>[0]) => unknown,
) {
  const [header, ...lines] = linesOf(file);
  const victim = lines.find(({ type, seq }) => which === type || which === seq);
  change(victim);
  return { file: rechained([header, ...lines]), seq: victim.seq };
}

/** The file of these lines, with the hashes that they now call for. */
export function rechained([header, ...lines]: ReturnType<typeof linesOf>) {
  let hash = NO_HASH;
  for (const line of lines) {
    const { salt, hash: old, ...event } = line;
    hash = hashOf(hash, line.digest ?? digestOf(salt, event));
    if (old) line.hash = hash;
  }
  header.head.hash = hash;
  return fileOf([header, ...lines]);
}

export async function forceRoll(gm: SeatApi, character: string, flow: string) {
  await gm.do({ type: 'move.declare', flow, character, move: 'force-your-way' });
  return gm.do({ type: 'move.roll', flow });
}

/** A finished session with an open roll, an amended one and a secret one, then one roll of the next. */
export async function playedCampaign(service: { url: string }) {
  const gm = await newCampaign(service);
  const ada = await gm.player('ada');
  await gm.do({ type: 'character.add', id: 'lurker', name: 'The Lurker', hidden: true });
  await gm.do(note('The porter is the thief.', true));
  await ada.do(note('Grüße 🎲\u2028from the gate'), { 'idempotency-key': 'once' });
  await forceRoll(gm, 'ada', 'shove');
  await gm.do({ type: 'move.amend', flow: 'shove', modifiers: [{ value: 1, reason: 'A lever' }] });
  await forceRoll(gm, 'lurker', 'creep');
  await gm.do({ type: 'session.end' });
  await forceRoll(gm, 'ada', 'again');
  return { gm, ada };
}

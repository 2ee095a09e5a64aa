import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { eventKinds } from '../../machines/campaign/schemas.js';
import { heirOf, importInto, linesOf, verified } from '../support/exports.js';
import { startService } from '../support/service.js';

const service = await startService();

const folder = new URL('../stored/', import.meta.url);
const read = (name: string) => readFileSync(new URL(name, folder), 'utf8');
const exports = readdirSync(folder).filter((name) => !name.endsWith('.states.jsonl'));

it('has a stored export with each type of event', () => {
  const stored = new Set(exports.flatMap((name) => linesOf(read(name)).map(({ type }) => type)));
  expect(eventKinds.map(({ type }) => type).filter((type) => !stored.has(type))).toEqual([]);
});

describe.each(exports)('the stored export %s', (name) => {
  it('imports, and gives the states that it gave when it was made, and a sentence for each event', async () => {
    const gm = heirOf(service, await importInto(service, read(name)));
    // A later release may add fields to a state, and nothing else.
    for (const expected of linesOf(read(name.replace('.jsonl', '.states.jsonl')))) {
      const { seq, state } = await gm.read(`/state?at=${expected.seq}`);
      expect({ seq, state }).toMatchObject(expected);
      for (const part of ['characters', 'flows', 'seats'])
        expect(Object.keys(state[part]).sort()).toEqual(Object.keys(expected.state[part]).sort());
    }
    for (let page = { next: 0, more: true, events: [{ text: '' }] }; page.more;) {
      page = await gm.read(`/events?after=${page.next}&limit=1000`);
      expect(page.events.filter(({ text }) => !text || /undefined|\[object/.test(text))).toEqual([]);
    }
  });

  it('passes the audit, dice and all', async () => {
    expect((await verified(read(name))).rolls.recomputed).toBeGreaterThan(0);
  });
});

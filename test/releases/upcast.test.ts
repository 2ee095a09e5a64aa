import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { emptyState, evolve } from '../../machines/campaign/evolve.js';
import { parts } from '../../machines/campaign/parts.js';
import { defineEvent, defineSheetEvent, type EventKind } from '../../machines/core/event.js';
import { defineFlowEvent } from '../../machines/core/flow.js';
import { defineIntentEvent } from '../../machines/games/combat/events/intent-event.js';
import { retell } from '../../src/tools/reports/retell.js';
import { ADMIN_KEY, Api, expectProblem, newCampaign, note, type SeatApi } from '../support/api.js';
import { exportOf, forged, heirOf, importInto, linesOf, rechained, verified } from '../support/exports.js';
import { startService } from '../support/service.js';
import { releases } from './support/releases.js';

const service = await startService();
const restarted = await startService();

const campaignIds = async (): Promise<string[]> =>
  (await service.database.query('SELECT id FROM campaigns')).map(({ id }: { id: string }) => id);
const earlier = new Set(await campaignIds());

// These logs are readable only by the stand-in for a later release, and other files share the database.
afterAll(async () => {
  const admin = new Api(service.url, ADMIN_KEY);
  for (const id of (await campaignIds()).filter((one) => !earlier.has(one)))
    expect((await admin.request('DELETE', `/v1/campaigns/${id}`)).status).toBe(204);
});

/** Stands in for a later release's definition of an event, until the test ends. */
function redefine(type: string, definition: Partial<EventKind>) {
  const kind = parts.events.find((one) => one.type === type)!;
  const today = { upcast: undefined, ...kind };
  onTestFinished(() => void Object.assign(kind, today));
  Object.assign(kind, definition);
}

const laterNote = defineEvent({
  type: 'note.added',
  version: 2,
  data: { words: z.array(z.string()) },
  upcast: (data) => ({ words: z.object({ text: z.string() }).parse(data).text.split(' ') }),
  sentence: ({ words }) => `A note of ${words.length} words.`,
});

describe('an event that was stored before its shape changed', () => {
  async function notedCampaign() {
    const gm = await newCampaign(service);
    const key = { 'idempotency-key': 'once' };
    const { events } = await gm.do(note('The gate holds'), key);
    const file = await exportOf(gm);
    redefine('note.added', laterNote);
    return { gm, file, stored: events.at(-1), sendAgain: () => gm.do(note('The gate holds'), key) };
  }

  it("is served in today's shape, under the hash that it had", async () => {
    const { gm, stored, sendAgain } = await notedCampaign();
    const today = {
      ...stored,
      version: 2,
      data: { words: ['The', 'gate', 'holds'] },
      text: 'A note of 3 words.',
    };
    expect((await gm.via(restarted).events()).at(-1)).toEqual(today);
    expect((await sendAgain()).events.at(-1)).toEqual(today);
  });

  it('is exported as it was stored, by a fork and an import too', async () => {
    const { gm, file, stored } = await notedCampaign();
    expect(await exportOf(gm)).toBe(file);
    for (const copy of [await gm.post('/forks', { at: stored.seq }), await importInto(service, file)]) {
      const again = await exportOf(heirOf(service, copy));
      expect(linesOf(again).slice(1, stored.seq + 1)).toEqual(linesOf(file).slice(1));
      expect(await verified(again, stored.hash)).toMatchObject({ notedAt: stored.seq });
    }
  });

  it('is a fault of the file, at its line, if it cannot be upcast', async () => {
    const { file, seq } = forged((await notedCampaign()).file, 'note.added', (event) => (event.data = {}));
    expectProblem(
      await importInto(service, file),
      400,
      'invalid',
      new RegExp(`seq ${seq}\\b.*can't be read`),
    );
  });

  it('is never folded in its old shape', async () => {
    const { stored } = await notedCampaign();
    expect(() => evolve(emptyState, stored)).toThrow('without upcast');
  });
});

describe('a log in which every event has an older shape', () => {
  const { gmExport, head } = releases[0]!.campaigns.find(({ name }) => name === 'moves')!;

  /** No reader can make anything of this data, so one that skips the upcast gives another answer. */
  function aged(file: string) {
    const [header, ...lines] = linesOf(file);
    return rechained([header, ...lines.map((line) => ({ ...line, data: { older: line.data } }))]);
  }

  function raiseEveryVersion() {
    for (const { type, version, upcast } of parts.events)
      redefine(type, {
        version: version + 1,
        upcast(data, from) {
          const { older } = data as { older: unknown };
          return upcast && from < version ? upcast(older, from) : older;
        },
      });
  }

  async function readingsOf(file: string) {
    const gm = heirOf(service, await importInto(service, file));
    await service.database.query('DELETE FROM snapshots WHERE campaign_id = $1', [gm.campaign]);
    const story = [];
    for await (const line of retell(() => [Buffer.from(file)], {})) story.push(line);
    return { story, rolls: (await verified(file)).rolls, routes: await routesOf(gm.via(restarted)) };
  }

  async function routesOf(gm: SeatApi) {
    const span = `after=0&before=${head.seq + 1}&limit=1000`;
    const { text: recap } = await gm.get('/recap?session=1');
    return {
      recap,
      events: (await gm.read(`/events?${span}`)).events.map(({ version, hash, ...rest }: never) => rest),
      state: await gm.read(`/state?at=${head.seq}`),
      actions: await gm.read('/actions'),
      sessions: (await gm.read('/sessions')).sessions[0],
      replay: await gm.read(`/replay?after=0&before=${head.seq + 1}`),
      why: await gm.read('/why?character=ada&path=wounds'),
      usage: await gm.read('/usage/force-your-way'),
      audit: (await gm.read('/audit')).dice,
    };
  }

  it('reads as the same log does in the shape of today', async () => {
    const expected = await readingsOf(gmExport);
    raiseEveryVersion();
    expect(await readingsOf(aged(gmExport))).toEqual(expected);
  });

  it('has its results audited all the same', async () => {
    const { file } = forged(gmExport, 'move.rolled', ({ data }) => data.total++);
    raiseEveryVersion();
    await expect(verified(aged(file))).rejects.toThrow('The dice and modifiers come to');
  });
});

it('takes a version and an upcast in each way to define an event', () => {
  const upcast = () => ({ character: 'ada', intent: 'cut', label: 'Cut' });
  const definition = { type: 'test.happened', version: 2, upcast, data: {}, sentence: () => 'It happens' };
  const change = <Part>(part: Part) => part;
  for (const kind of [
    defineSheetEvent({ ...definition, change }),
    defineFlowEvent('move', { ...definition, change }),
    defineIntentEvent(definition),
  ])
    expect(kind).toMatchObject({ version: 2, upcast });
});

import { describe, expect, it } from 'vitest';
import { newCampaign, note } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService();

describe('state?at=', () => {
  it('gives the state after the last command that had ended', async () => {
    const gm = await newCampaign(service);
    const before = await gm.read('/state');
    await gm.do({ type: 'character.add', id: 'constructor', name: 'Åsa أسماء' });
    const after = await gm.read('/state');
    await gm.do({ type: 'campaign.configure', name: 'Renamed' });

    expect(after.state.characters.constructor.name).toBe('Åsa أسماء');
    expect(await gm.read(`/state?at=${after.seq}`)).toEqual(after);
    expect(await gm.read(`/state?at=${after.seq - 1}`)).toEqual(before);
    expect(await gm.read('/state?at=999999999999')).toEqual(await gm.read('/state'));
  });

  it('gives the empty state before any had, even to a seat that came later', async () => {
    const ada = await (await newCampaign(service)).player('ada');
    const { seq, state } = await ada.read('/state?at=0');
    expect([seq, state.characters]).toEqual([0, {}]);
  });
});

describe('events', () => {
  async function campaignWithSecrets() {
    const gm = await newCampaign(service);
    const ada = await gm.player('ada');
    await gm.do(note('Open'));
    for (const text of ['MARKER one', 'MARKER two']) await gm.do(note(text, true));
    await gm.do({ type: 'character.add', id: 'marker', name: 'MARKER', hidden: true });
    await ada.do(note('Open too'));
    return { gm, ada };
  }

  it('count from 1 with no gap, in the shape of the contract', async () => {
    const { gm } = await campaignWithSecrets();
    const events = await gm.events();
    expect(events.map(({ seq }) => seq)).toEqual(
      Array.from({ length: await gm.seq() }, (_, index) => index + 1),
    );
    expect(Object.keys(events.findLast(({ type }) => type === 'note.added')).sort()).toEqual(
      'at command data hash seat secret seq session telling text type version'.split(' '),
    );
  });

  it('are paged forwards, through pages that hold nothing for the seat', async () => {
    const { ada } = await campaignWithSecrets();
    const pages = [await ada.read('/events?limit=2')];
    while (pages.at(-1).more) pages.push(await ada.read(`/events?limit=2&after=${pages.at(-1).next}`));

    expect(pages.flatMap(({ events }) => events)).toEqual(await ada.events());
    expect(pages.map(({ events }) => events.length)).toContain(0);
    expect(pages.at(-1).next).toBe(await ada.seq());
  });

  it('are paged backwards from any seq', async () => {
    const { ada } = await campaignWithSecrets();
    const pages = [await ada.read('/events?limit=3&before=999999999999')];
    while (pages[0].more) pages.unshift(await ada.read(`/events?limit=3&before=${pages[0].next}`));
    expect(pages.flatMap(({ events }) => events)).toEqual(await ada.events());
  });

  it.each([
    ['after=2&before=5', { events: [{ seq: 3 }, { seq: 4 }], next: 4, more: false }],
    ['before=5&limit=2', { events: [{ seq: 3 }, { seq: 4 }], next: 3, more: true }],
    ['before=0', { events: [], more: false }],
    ['after=999999999999', { events: [], next: 999999999999, more: false }],
  ])('are bounded by %s', async (query, page) => {
    const { gm } = await campaignWithSecrets();
    expect(await gm.read(`/events?${query}`)).toMatchObject(page);
  });

  it('and every other way out keep a secret from players and spectators', async () => {
    const { gm, ada } = await campaignWithSecrets();
    const times = Array.from({ length: await gm.seq() }, (_, at) => `/state?at=${at}`);
    expect(JSON.stringify(await gm.events())).toContain('MARKER');

    for (const seat of [ada, await gm.seat('spectator')]) {
      for (const path of ['/events', '/state', '/actions?detail=true', ...times]) {
        expect(JSON.stringify(await seat.read(path))).not.toMatch(/marker/i);
      }
    }
  });
});

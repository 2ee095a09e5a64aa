import { Readable } from 'node:stream';
import { describe, expect, it, vi } from 'vitest';
import { EventLog } from '../../src/log/event-log.js';
import { retell } from '../../src/tools/reports/retell.js';
import { declareSpell, expectProblem, newCampaign, note } from '../support/api.js';
import { startService } from '../support/service.js';

const service = await startService();

const wound = (amount, reason) => ({
  type: 'gm.apply',
  effects: [{ type: 'wound', to: 'ada', amount }],
  reason,
});
const texts = (items) => items.map(({ text }) => text);
const ROLL = 'ada casts Pin the gate shut: 3 + 4, +2 Finesse = 9, a mixed success.';

async function twoSessions() {
  const gm = await newCampaign(service, { dice: 'table' });
  const ada = await gm.player('ada');
  await ada.do(declareSpell('ada', 'cast'));
  await gm.do({ type: 'move.check', flow: 'cast', stable: true });
  const roll = await ada.do({ type: 'move.roll', flow: 'cast', dice: [3, 4] });
  const ended = await gm.do({ type: 'session.end', title: 'The gate' });
  await gm.do(note('The porter is a spy', true));
  await gm.do(wound(1, 'A splinter'));
  return { gm, ada, roll, ended };
}

async function allPages(seat, path, cursor, start) {
  const pages = [await seat.read(`${path}&${cursor}=${start}`)];
  while (pages.at(-1).more) pages.push(await seat.read(`${path}&${cursor}=${pages.at(-1).next}`));
  return pages;
}

const { gm, ada, roll, ended } = await twoSessions();

describe('replay', () => {
  it('lists the sessions, which hold whole commands', async () => {
    expect((await ada.read('/sessions')).sessions).toEqual([
      {
        number: 1,
        title: 'The gate',
        firstSeq: 1,
        lastSeq: ended.seq,
        openedAt: expect.any(String),
        endedAt: ended.events[0].at,
      },
      { number: 2, firstSeq: ended.seq + 1, lastSeq: await gm.seq(), openedAt: ended.events[0].at },
    ]);
  });

  it('files each step under its round, whatever the filter, and says where a rewind went', async () => {
    const gm = await newCampaign(service);
    await gm.do({ type: 'character.add', id: 'ada', name: 'Ada' });
    await gm.do(note('Before'));
    await gm.do({ type: 'combat.start', flow: 'f', name: 'The gate', combatants: ['ada'] });
    const { seq } = await gm.do(note('First'));
    while ((await gm.read('/state')).state.flows.f.round < 2)
      await gm.do({ type: 'combat.advance', flow: 'f' });
    await gm.do(note('Second'));
    await gm.do({ type: 'history.rewind', to: seq });
    await gm.do(note('First again'));
    const parts = async (kind) =>
      (await gm.read(`/replay?kind=${kind}`)).steps.map(({ part, wentTo }) => [part, wentTo]);
    expect((await parts('note')).map(([part]) => part)).toEqual([
      undefined,
      'The gate, round 1',
      'Round 2',
      'The gate, round 1',
    ]);
    expect(await parts('history')).toEqual([['The gate, round 1', seq]]);
  });

  it('tells a roll as a GM would, with what it changed', async () => {
    const { steps } = await ada.read('/replay?kind=move.rolled');
    expect(steps).toMatchObject([
      { type: 'move.roll', lastSeq: roll.seq, text: ROLL, flow: 'cast', rewound: false },
    ]);
    expect(steps[0].changes).toContainEqual({ path: 'flows.cast.step', from: 'roll', to: 'choose' });
    expect(steps[0].story.map(({ type }) => type)).not.toContain('flow.transitioned');
  });

  it('has no step for a command that the seat saw nothing of', async () => {
    expect(texts((await gm.read('/replay?session=2')).steps)).toHaveLength(2);
    expect((await ada.read('/replay?session=2')).steps).toMatchObject([
      { changes: [{ path: 'characters.ada.wounds', from: 0, to: 1 }] },
    ]);
  });

  it('marks what not all the table saw', async () => {
    expect((await gm.read('/replay?session=2')).steps).toMatchObject([
      { type: 'note.add', secret: true, story: [{ secret: true }] },
      { type: 'gm.apply', secret: false },
    ]);
  });

  it("gives a scene's title with the step that ends it", async () => {
    const other = await newCampaign(service);
    await other.do({ type: 'scene.end', title: 'The gate' });
    await other.do({ type: 'scene.end' });
    const { steps } = await other.read('/replay?kind=scene');
    expect(steps.map(({ scene, sceneTitle }) => [scene, sceneTitle])).toEqual([
      [1, 'The gate'],
      [2, undefined],
    ]);
  });

  it('says how one state differs from another, as the seat saw both', async () => {
    const other = await newCampaign(service);
    const player = await other.player('ada');
    const before = await other.seq();
    await other.do({ type: 'character.add', id: 'spy', name: 'Spy', hidden: true });
    const { seq } = await other.do(wound(1, 'A splinter'));
    const healed = { path: 'characters.ada.wounds', from: 1, to: 0 };
    expect((await player.read(`/state?at=${before}&from=${seq}`)).changes).toEqual([healed]);
    expect((await other.read(`/state?at=${before}&from=${seq}`)).changes).toMatchObject([
      healed,
      { path: 'characters.spy' },
    ]);
    expect(await other.read('/state')).not.toHaveProperty('changes');
  });

  it.each([
    ['search=PORTER', ['note.add']],
    ['flow=cast', ['move.declare', 'move.check', 'move.roll']],
    ['session=2&character=ada', ['gm.apply']],
    ['kind=note', ['note.add']],
    ['kind=not', []],
  ])('filters steps and events by %s', async (query, types) => {
    expect((await gm.read(`/replay?${query}`)).steps.map(({ type }) => type)).toEqual(types);
    const { events } = await gm.read(`/events?${query}`);
    expect([...new Set(events.map(({ command }) => command.type))]).toEqual(types);
  });

  it('gives each event to one session', async () => {
    const [first, second] = [await gm.read('/events?session=1'), await gm.read('/events?session=2')];
    expect([...first.events, ...second.events]).toEqual(await gm.events());
  });

  it('marks what is rewound, though seats stand, and unmarks it when the rewind is rewound', async () => {
    const gm = await newCampaign(service);
    const to = await gm.seq();
    await gm.do(note('A slip'));
    await gm.seat('spectator');
    const beforeRewind = await gm.seq();
    const marks = async () => (await gm.read(`/replay?after=${to}`)).steps.map(({ rewound }) => rewound);

    await gm.do({ type: 'history.rewind', to });
    expect(await marks()).toEqual([true, false, false]);
    await gm.do({ type: 'history.rewind', to: beforeRewind });
    expect(await marks()).toEqual([false, false, true, false]);
  });

  it('pages a long log the same either way, and reads only near the end that it starts from', async () => {
    const gm = await newCampaign(service);
    for (let round = 0; round < 6; round++) {
      const to = await gm.seq();
      await gm.do({ type: 'character.add', id: 'rat', name: 'Rat', count: 190 });
      await gm.do({ type: 'history.rewind', to });
    }
    const head = await gm.seq();
    const ends = (pages) => pages.flatMap(({ steps }) => steps.map(({ lastSeq }) => lastSeq));
    const forwards = ends(await allPages(gm, '/replay?limit=3', 'after', 0));
    expect(forwards).toHaveLength(13);
    expect(ends((await allPages(gm, '/replay?limit=5', 'before', head + 1)).reverse())).toEqual(forwards);

    const read = vi.spyOn(service.app.get(EventLog), 'page');
    await gm.read(`/replay?limit=1&before=${head + 1}`);
    expect(Math.min(...read.mock.calls.map(([, span]) => span.firstSeq))).toBeGreaterThan(head - 800);
  });

  it.each([
    ['/replay?session=3', 404, 'not-found', 'The open one is 2'],
    ['/events?session=0', 400, 'invalid', 'session'],
    ['/replay?search=%00', 400, 'invalid', 'search'],
    ['/why?character=ada&path=wonds', 400, 'invalid', 'Did you mean "wounds"'],
    ['/why?character=bo&path=wounds', 404, 'not-found', 'no character'],
    ['/recap?session=99999999999', 404, 'not-found', 'no session'],
    ['/recap?session=latest', 400, 'invalid', '"last"'],
    ['/recap?maxChars=5', 400, 'invalid', 'maxChars'],
    ['/recap?length=full&maxChars=500', 400, 'invalid', 'only a brief recap'],
    ['/recap?version=gm', 403, 'forbidden', 'only a GM'],
  ])('refuses %s', async (path, status, code, detail) => {
    expectProblem(await ada.get(path), status, code, detail);
  });

  it('takes any seq as a cursor', async () => {
    expect(await ada.read('/replay?after=999999999999')).toMatchObject({ steps: [], more: false });
    expect(await ada.read('/replay?before=0')).toMatchObject({ steps: [], more: false });
  });
});

describe('why', () => {
  const WOUNDS = '/why?character=ada&path=wounds';
  const values = ({ causes }) => causes.map(({ from, to }) => [from, to]);

  it('gives the live causes, the latest first, now or as of earlier', async () => {
    const gm = await newCampaign(service);
    await gm.player('ada');
    const { seq: to } = await gm.do(wound(1, 'A splinter'));
    const { seq: slip } = await gm.do(wound(2, 'A slip'));
    await gm.do({ type: 'history.rewind', to });
    await gm.do(wound(1, 'A fall'));

    const why = await gm.read(WOUNDS);
    expect(why).toMatchObject({ value: 2, more: false });
    expect(values(why)).toEqual([
      [1, 2],
      [0, 1],
      [undefined, 0],
    ]);
    expect(why.causes[0].text).toContain('A fall');
    expect(values(await gm.read(`${WOUNDS}&at=${slip}`))[0]).toEqual([1, 3]);
    const pages = await allPages(gm, `${WOUNDS}&limit=1`, 'before', 9999);
    expect(pages.flatMap(values)).toEqual(values(why));
  });

  it('follows a path into a list by id, and names the roll behind the change', async () => {
    const { causes } = await ada.read('/why?character=ada&path=patterns.pin-the-gate-shut.segments');
    expect(causes[0]).toMatchObject({ from: 0, to: 1, step: { lastSeq: roll.seq, text: ROLL } });
  });

  it("starts a revealed character's history at the reveal", async () => {
    const gm = await newCampaign(service);
    const watcher = await gm.seat('spectator');
    await gm.do({ type: 'character.add', id: 'ada', name: 'Ada', hidden: true });
    await gm.do(wound(2, 'An old feud'));
    await gm.do({ type: 'character.change', character: 'ada', hidden: false });
    expect((await watcher.read(WOUNDS)).causes).toMatchObject([{ type: 'character.revealed', to: 2 }]);
  });
});

describe('an export, retold', () => {
  const linesOf = (file, filter = {}) => retell(() => Readable.from([Buffer.from(file)]), filter);
  const storyOf = async (file, filter?) => (await Readable.from(linesOf(file, filter)).toArray()).join('\n');

  it("may be a player's, and has rewound play marked", async () => {
    const { gm, ada } = await twoSessions();
    await gm.do({ type: 'history.rewind' });
    const { text: file } = await ada.get('/export');
    const story = await storyOf(file);
    expect(story).toContain(ROLL);
    expect(story).toMatch(/Session 2\n +\d+ {2}\[rewound\] ada takes 1 Wound/);
    expect(await storyOf(file, { session: 2 })).not.toContain(ROLL);
  });

  it('is checked to its end before the first line is told', async () => {
    const altered = (await gm.get('/export')).text.replace('A splinter', 'A spear');
    await expect(linesOf(altered).next()).rejects.toThrow(/^line \d+.*altered/);
  });
});

it('reports how far each reading of a file has come, though nothing in it fits', async () => {
  const gm = await newCampaign(service);
  const { text } = await gm.get('/export');
  const head = await gm.seq();
  const reached = {};
  const watch = (pass) => (seq, total) => Object.assign(reached, { [pass]: [seq, total] });
  const watchers = { checking: watch('checking'), telling: watch('telling') };
  const { done } = await retell(() => [Buffer.from(text)], { session: 9 }, watchers).next();
  expect({ done, ...reached }).toEqual({ done: true, checking: [head, head], telling: [head, head] });
});

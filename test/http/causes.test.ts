import { describe, expect, it } from 'vitest';
import { cardsText } from '../../machines/games/mana-deck/cards.js';
import { enemy } from '../support/academy.js';
import { expectProblem, newCampaign } from '../support/api.js';
import { advance, combat, hero, hits, intends, resolve, start, toResolve } from '../support/fight.js';
import { given } from '../support/given.js';
import { startService } from '../support/service.js';

const service = await startService();

const texts = (items) => items.map(({ text }) => text);
const apply = (...effects) => ({ type: 'gm.apply', effects, reason: 'A ruling' });

async function played(...commands) {
  const gm = await newCampaign(service, { dice: 'table' });
  for (const command of commands) await gm.do(command);
  return { gm, watcher: await gm.seat('spectator') };
}

describe('a Strike', () => {
  const strike = (foe) => [
    ...[hero('ada'), enemy('rat', foe)],
    { type: 'move.declare', flow: 'm', character: 'ada', move: 'strike-in-combat', target: 'rat' },
    { type: 'move.roll', flow: 'm', dice: [6, 6] },
  ];
  const choose = (option) => ({ type: 'move.choose', flow: 'm', options: [option] });

  it.each([1, 2])('of version %i puts each wound down to the blow and its dealer', (version) => {
    const story = given();
    const packs = story.state.packs.map((pin) => ({ ...pin, version }));
    story.position = { ...story.position, state: { ...story.state, packs } };
    story.when(strike({}), choose('extra-damage'));
    expect(story.sentences()).toContain("The rat takes 2 Wounds, and has 2 (ada's Strike in Combat).");
    expect(story.when(choose('hits-back')).sentences()).toContain(
      'ada takes 1 Wound, and has 1 (The rat strikes back).',
    );
  });

  it.each([{ hidden: true }, { veiled: true }])('does not name a foe who is %o', (screen) => {
    const story = given(strike({ name: 'Vorgath', ...screen }), choose('extra-damage'), choose('hits-back'));
    expect(story.sheet('ada', { wounds: 1 }).shownTo('ada')).not.toContain('Vorgath');
  });
});

it('says that a mark stays when one of its two sources ends', () => {
  const twice = (mark) => ['scene', 'day'].map((until) => ({ ...mark, until }));
  const story = given(
    hero('ada'),
    apply(...twice({ type: 'mark', to: 'ada', name: 'Cold' }), ...twice({ type: 'mark-scene', name: 'Fog' })),
  );
  expect(story.when({ type: 'scene.end' }).sentences()).toEqual(
    expect.arrayContaining([
      'ada is still marked "Cold" until the day ends, though one source of it is gone (the scene ended).',
      'The scene is still marked "Fog" until the day ends, though one source of it is gone (the scene ended).',
    ]),
  );
  expect(story.when({ type: 'day.end' }).sentences()).toContain('ada is rid of "Cold" (the day ended).');
});

it('says only once that a mark with two sources is cleared', () => {
  const story = given(
    hero('ada'),
    apply(...['scene', 'day'].map((until) => ({ type: 'mark', to: 'ada', name: 'Cold', until }))),
  ).when(apply({ type: 'clear-mark', to: 'ada', name: 'Cold' }));
  expect(
    story
      .sheet('ada', { conditions: [] })
      .sentences()
      .join()
      .match(/is rid of/g),
  ).toHaveLength(1);
});

it('warns that a Strike at two falls on the first', () => {
  given(hero('ada'), enemy('imp'), enemy('orc'))
    .when({ type: 'move.declare', character: 'ada', move: 'strike-in-combat', targets: ['imp', 'orc'] })
    .logs('command.warned', { warnings: [{ code: 'one-target' }] });
});

it.each([
  [{ name: 'Wolf', count: 2 }, 'The Wolf group'],
  [{ name: 'Hilda', group: 'wolf' }, "Hilda's group"],
])('says which group dealt a blow: %o', (first, who) => {
  const foe = (fields) => ({ type: 'character.add', side: 'opposition', ...fields });
  const story = given(hero('ada'), foe(first), foe({ name: 'Zed', group: 'wolf' }), start('ada', 'wolf'));
  story.when(intends('wolf', 'bite', 1, hits('ada', 1)), toResolve(), resolve('bite'));
  expect(story.sentences()).toContain(`${who}'s "The bite" succeeds.`);
});

it('words a setting as people would', () => {
  expect(
    given()
      .when({ type: 'campaign.configure', settings: { playersEditSheets: true } })
      .sentences(),
  ).toContain('The GM sets players edit sheets to yes.');
});

it.each([
  ['R', '1 red mana'],
  ['2UUR', '2 blue and 1 red mana and 2 of any colour'],
  ['X1', 'X + 1 mana of any colour'],
  ['0', 'no mana'],
])('tells the cost %s in words', (cost, words) => {
  const story = given(hero('jo', { mage: { skill: 4 } })).when({
    type: 'mana.learn',
    character: 'jo',
    spell: { name: 'Shock', cost },
  });
  expect(story.sentences()).toContain(`jo learns Shock, which costs ${words}.`);
});

it.each([
  [['R', 'B', 'B'], '2 black and 1 red mana'],
  [['G', 'U', 'W'], '1 white, 1 blue and 1 green mana'],
  [[], 'no mana'],
])('tells the cards %j in words', (cards, words) => {
  expect(cardsText(cards)).toBe(words);
});

describe('a command that resolves several intents', () => {
  const round = (bite = {}) =>
    played(
      ...[hero('ada'), hero('bo'), enemy('rat'), start('ada', 'bo', 'rat')],
      intends('ada', 'kick', 1, hits('rat', 1)),
      intends('rat', 'bite', 1, { ...hits('bo', 2), ...bite }),
      ...[advance(), advance(), combat('resolve', { intents: [{ intent: 'kick' }, { intent: 'bite' }] })],
    );
  const BITE = `The rat's "The bite" succeeds.`;

  it('shows each wound under the intent that dealt it', async () => {
    const { watcher } = await round();
    expect((await watcher.read('/why?character=bo&path=wounds')).causes[0].step.text).toBe(BITE);
    for (const filter of ['character=bo', 'search=bo+wound']) {
      const step = (await watcher.read(`/replay?${filter}`)).steps.at(-1);
      expect([step.text, ...texts(step.story)]).toEqual([
        BITE,
        BITE,
        'bo takes 2 Wounds, and has 2 (The bite).',
      ]);
    }
    expect((await watcher.read('/replay?character=bo&search=kick')).steps).toEqual([]);
    expect(texts((await watcher.read('/replay?kind=combat.resolved')).steps.at(-1).story).join()).toMatch(
      /kick.*bite/,
    );
  });

  it('does not put a secret blow down to the open one before it', async () => {
    const { watcher } = await round({ secret: true });
    const { causes } = await watcher.read('/why?character=bo&path=wounds');
    const { steps } = await watcher.read('/replay?character=bo');
    expect([causes[0].step.text, steps.at(-1).text]).toEqual(Array(2).fill('bo takes 2 Wounds, and has 2.'));
  });
});

it("finds an NPC's answer by their id, on any page, unless they are hidden", async () => {
  const ask = (target) => [
    { type: 'move.declare', flow: 'm', character: 'ada', move: 'manipulate-and-provoke', target },
    { type: 'move.roll', flow: 'm', dice: [4, 4] },
    { type: 'move.narrate', flow: 'm', text: `Ten crowns, says ${target === 'spy' ? 'a voice' : 'he'}` },
  ];
  const { gm, watcher } = await played(
    hero('ada'),
    enemy('porter'),
    enemy('spy', { hidden: true }),
    ...ask('porter'),
    ...ask('spy'),
  );
  const ANSWER = ['The GM says: Ten crowns, says he.'];
  const { steps } = await watcher.read('/replay?character=porter&kind=move.narrated');
  expect(texts(steps)).toEqual(ANSWER);
  const { events } = await watcher.read(
    `/events?character=porter&kind=move.narrated&after=${steps[0].firstSeq}`,
  );
  expect(texts(events)).toEqual(ANSWER);
  expect((await gm.read('/replay?character=spy&kind=move.narrated')).steps).toHaveLength(1);
  expect((await watcher.read('/replay?character=spy')).steps).toEqual([]);
  expect((await watcher.read('/events?character=spy')).events).toEqual([]);
});

it('answers why for what the seat saw removed, and for nothing else that is gone', async () => {
  const { gm, watcher } = await played(
    ...[enemy('rat'), enemy('spy', { hidden: true }), apply({ type: 'wound', to: ['rat', 'spy'] })],
    ...['rat', 'spy'].map((character) => ({ type: 'character.remove', character })),
    ...[
      { type: 'clock.add', name: 'Alarm', segments: 4 },
      { type: 'clock.remove', clock: 'alarm' },
    ],
  );
  const types = async (seat, query) => (await seat.read(`/why?${query}`)).causes.map(({ type }) => type);
  const LIFE = ['character.removed', 'wounds.taken', 'character.added'];
  expect(await types(watcher, 'character=rat&path=wounds')).toEqual(LIFE);
  expect(await types(gm, 'character=spy&path=wounds')).toEqual(LIFE);
  expect(await types(watcher, 'clock=alarm')).toEqual(['clock.removed', 'clock.added']);
  expectProblem(await watcher.get('/why?character=spy&path=wounds'), 404, 'not-found');
});

it("puts a veiled foe's hurt down to what the table saw, and gives no number", async () => {
  const { watcher } = await played(
    enemy('rat', { name: 'Vorgath', veiled: true, alias: 'A shape' }),
    apply({ type: 'wound', to: 'rat' }),
    apply({ type: 'heal', to: 'rat' }),
  );
  const why = await watcher.read('/why?character=rat&path=hurt');
  expect(why.causes.map(({ text, from, to }) => [text.replace(' (A ruling)', ''), from, to])).toEqual([
    ['A shape looks better.', true, false],
    ['A shape is hurt.', false, true],
    ['A shape comes into view.', undefined, false],
  ]);
  expect(JSON.stringify(why)).not.toContain('Vorgath');
  expect((await watcher.read('/why?character=rat&path=wounds')).causes.map(({ to }) => to)).toEqual([0]);
});

it('files what follows a rewind under the round that it went back to', async () => {
  const { gm } = await played(hero('ada'), start('ada'), intends('ada', 'kick', 1), advance(), advance());
  const to = await gm.seq();
  await gm.do(resolve('kick'));
  while ((await gm.read('/state')).state.flows.f.round === 1) await gm.do(advance());
  await gm.do({ type: 'history.rewind', to });
  await gm.do(resolve('kick', { outcome: 'failed' }));

  const { steps } = await gm.read('/replay');
  expect(steps.flatMap(({ heading }) => heading ?? [])).toEqual([
    'A fight, round 1',
    'Round 2',
    'A fight, round 1',
  ]);
  expect(steps.at(-2)).toMatchObject({ type: 'history.rewind', flow: 'f' });
  expect((await gm.get('/recap')).text.match(/^###.*/gm)).toEqual(['### A fight, round 1']);
});

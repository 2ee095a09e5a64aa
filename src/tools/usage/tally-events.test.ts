import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Rewinds } from '../../../machines/analysis/story/rewinds.js';
import { playsOf, usageOf } from '../../../machines/analysis/usage/report.js';
import { usageSchema } from '../../../machines/analysis/usage/usage.js';
import { declareSpell } from '../../../test/support/api.js';
import { linesOf } from '../../../test/support/exports.js';
import { Story } from '../../../test/support/given.js';
import { lamplighters } from '../../../test/support/lamplighters.js';
import { rules } from '../../../test/support/rules.js';
import { tallyEvents } from './tally-events.js';

const table = (campaign = {}) =>
  new Story(campaign).when({ type: 'character.add', id: 'ada', name: 'Ada', attributes: { calculation: 1 } });
const declare = (move = 'force-your-way') => ({ type: 'move.declare', flow: 'f', character: 'ada', move });
const roll = (...dice) => ({ type: 'move.roll', flow: 'f', dice });
const amend = (terms) => ({ type: 'move.amend', flow: 'f', ...terms });
const plus = (value) => amend({ modifiers: [{ value, reason: 'Luck' }] });
const choose = (...options) => ({ type: 'move.choose', flow: 'f', options });

const tallyOf = ({ log }) => tallyEvents(rules, log, new Rewinds(log), { firstSeq: 1, lastSeq: Infinity });
const usageIn = async (story, machine = 'force-your-way') =>
  usageSchema.parse(usageOf(await tallyOf(story), machine));
const taken = (rows) => Object.fromEntries(rows.filter((row) => row.taken).map((row) => [row.id, row.taken]));

describe('bands', () => {
  it("are expected at the mean of each roll's own chances", async () => {
    const story = table().when(declare(), roll(6, 6), declare(), plus(2), roll(3, 3), choose('wound'));
    const { plays, bands, transitions } = await usageIn(story);
    expect(plays).toBe(2);
    expect(bands).toMatchObject([
      { id: 'strong', taken: 1, share: 0.5, expected: (6 + 15) / 72 },
      { id: 'mixed', taken: 1, share: 0.5, expected: (15 + 15) / 72 },
      { id: 'miss', taken: 0, share: 0, expected: (15 + 6) / 72 },
    ]);
    expect(transitions.find(({ id }) => id === 'band:auto:resolved:strong')).toMatchObject({
      taken: 1,
      share: 0.5,
      expected: 21 / 72,
    });
  });

  it.each([
    ['advantage', {}, [amend({ advantage: true }), roll(1, 5, 6)], '77/216'],
    ['advantage, on dice that tie', {}, [amend({ advantage: true }), roll(4, 4, 4)], '77/216'],
    ['disadvantage, on dice that tie', {}, [amend({ disadvantage: true }), roll(4, 4, 4)], '11/216'],
    ['both', {}, [amend({ advantage: true, disadvantage: true }), roll(4, 4)], '1/6'],
    ['a second throw', { advantage: 'rollTwice' }, [amend({ advantage: true }), roll(1, 2, 3, 4)], '11/36'],
  ])('know the dice of %s', async (_edge, settings, steps, odds) => {
    const { bands } = await usageIn(table({ settings }).when(declare(), steps));
    expect(bands[0].odds).toBe(odds);
  });

  it("know a pack's own dice, and count a roll that was amended late once", async () => {
    const story = table({ packs: [lamplighters] });
    story.when(declare('face-the-dark'), amend({ advantage: true }), roll(5, 6), plus(1));
    const { rolls, bands } = await usageIn(story, 'face-the-dark');
    // 2d8 makes 11 or more in 21 of 64 ways.
    expect([rolls, bands[0]]).toMatchObject([1, { id: 'blaze', taken: 1, odds: '21/64' }]);
  });
});

describe('options', () => {
  it('are expected evenly among those offered', async () => {
    const story = table().when(
      declareSpell('ada', 'f'),
      { type: 'move.check', flow: 'f', stable: true },
      roll(4, 4),
      { type: 'move.offer', flow: 'f', options: ['channel-strain', 'resonant-echo'] },
      choose('resonant-echo'),
    );
    const { options } = await usageIn(story, 'shape-the-matrix');
    const at = (state, id) =>
      options.find((option) => option.state === `choose.mixed.${state}` && option.id === id);
    expect(at('consequenceOffer', 'channel-strain')).toMatchObject({ taken: 1, share: 1, expected: 2 / 6 });
    expect(at('consequenceOffer', 'overreach')).not.toHaveProperty('expected');
    expect(at('consequence', 'channel-strain')).toMatchObject({ taken: 0, expected: 1 / 2 });
    expect(at('consequence', 'resonant-echo')).toMatchObject({ taken: 1, share: 1, expected: 1 / 2 });
    expect(at('consequence', 'structural-bleed')).toMatchObject({ taken: 0, expected: 0 });
  });
});

it('leaves out what was rewound, and takes it back in when that rewind is', async () => {
  const story = table().when(declare(), roll(4, 4));
  const rolled = story.position.seq;
  const wounded = story.when(choose('wound')).position.seq;
  story.when({ type: 'history.rewind', to: rolled }, choose('exposed'));
  expect(taken((await usageIn(story)).options)).toEqual({ exposed: 1 });
  story.when({ type: 'history.rewind', to: wounded });
  expect(taken((await usageIn(story)).options)).toEqual({ wound: 1 });
});

describe('with an older version of a pack', () => {
  const version = (number, dice, option) => ({
    id: 'own',
    version: number,
    name: 'Own',
    dice,
    moves: [
      {
        id: 'leap',
        name: 'Leap',
        outcomes: {
          strong: { text: 'Yes.' },
          mixed: {
            text: 'But.',
            asks: [{ type: 'choose', id: 'price', title: 'Pay', options: [{ id: option, title: option }] }],
          },
          miss: { text: 'No.' },
        },
      },
    ],
  });
  const played = () =>
    table({ packs: [version(1, 'd12', 'slip')] }).when(
      declare('leap'),
      { type: 'pack.install', pack: version(2, '2d6', 'trip') },
      roll(8),
      choose('slip'),
    );

  it('a roll keeps the odds that it had, and an option that is gone is counted apart', async () => {
    expect(await usageIn(played(), 'leap')).toMatchObject({
      bands: [{ odds: '1/4' }, { odds: '1/4', taken: 1 }, { odds: '1/2' }],
      options: [{ id: 'trip', taken: 0 }],
      unmatched: 1,
    });
  });

  it('says which versions it counts', async () => {
    expect((await usageIn(played().when(declare('leap')), 'leap')).warning).toBe(
      'This counts 1 play of own version 1 and 1 play of own version 2. The steps and options are those of own version 2.',
    );
  });

  it('a move that was put away can still be read', async () => {
    const story = played().when({ type: 'pack.remove', pack: 'own' });
    expect(playsOf(await tallyOf(story))[0]).toEqual({ machine: 'leap', title: 'Leap', plays: 1 });
    expect(taken((await usageIn(story, 'leap')).options)).toEqual({ slip: 1 });
  });
});

it("finds each step of a stored log in its machine's chart", async () => {
  const [, ...log] = linesOf(readFileSync('test/stored/every-event-1.jsonl', 'utf8'));
  // Nearly all of it was rewound, which here is overlooked.
  const tally = await tallyEvents(rules, log, new Rewinds([]), { firstSeq: 1, lastSeq: Infinity });
  for (const machine of ['essence-round', 'mana-casting', 'shape-the-matrix']) {
    const steps = log.filter(({ type, data }) => type === 'flow.transitioned' && data.machine === machine);
    const { transitions, unmatched } = usageOf(tally, machine);
    expect([transitions.reduce((all, way) => all + way.taken, 0), unmatched]).toEqual([steps.length, 0]);
  }
  const declared = log.filter(({ type }) => type === 'combat.declared');
  expect(usageOf(tally, 'combat-intent')).toMatchObject({ plays: declared.length, unmatched: 0 });
  expect(usageOf(tally, 'combat-round').unmatched).toBe(0);
});

it('counts each intent of a fight, though one command deals with several', async () => {
  const flow = 'fight';
  const intent = (character) => ({ type: 'combat.declare', flow, character, intent: character, text: 'Run' });
  const story = table().when(
    { type: 'character.add', id: 'bo', name: 'Bo' },
    { type: 'combat.start', flow, combatants: ['ada', 'bo'] },
    intent('ada'),
    intent('bo'),
    { type: 'combat.advance', flow },
    { type: 'combat.assess', flow, intents: ['ada', 'bo'].map((id) => ({ intent: id, complexity: 1 })) },
    { type: 'combat.advance', flow },
    { type: 'combat.resolve', flow, intents: [{ intent: 'ada' }, { intent: 'bo' }] },
  );
  const { transitions } = await usageIn(story, 'combat-round');
  expect(taken(transitions)).toMatchObject({
    'council:combat.declare:council': 2,
    'readTheScene:combat.assess:readTheScene': 2,
    'resolve.track.fast:combat.resolve:resolve.track.fast': 2,
  });
  expect(transitions.find(({ id }) => id === 'council:combat.advance:readTheScene').share).toBe(1);
  const intents = await usageIn(story, 'combat-intent');
  expect([intents.plays, taken(intents.transitions)]).toEqual([
    2,
    {
      'new:combat.declare:declared': 2,
      'declared:combat.assess:committed': 2,
      'committed:combat.resolve:resolved': 2,
    },
  ]);
});

it('gives the only way out of a step all of its share, whatever was done there first', async () => {
  const { transitions, warning } = await usageIn(table().when(declare(), plus(1), roll(6, 6)));
  const atTheRoll = transitions.filter((way) => way.from === 'roll' && way.taken > 0);
  expect(atTheRoll.map(({ to, share }) => [to, share])).toEqual([
    ['roll', 0],
    ['band', 1],
  ]);
  expect(warning).toBeUndefined();
});

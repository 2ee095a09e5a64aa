import { describe, expect, it } from 'vitest';
import { lamplighters } from '../../../test/support/lamplighters.js';
import { rules } from '../../../test/support/rules.js';
import { pinOf } from '../../campaign/commands/packs.js';
import { Refusal } from '../../core/refusal.js';
import { movesOf } from '../../games/moves/pack/library.js';
import { designWith, readingOf } from '../design.js';
import { simulationSchema } from './answer.js';
import { simulationQuestionSchema } from './question.js';
import { simulate } from './simulate.js';

function readingWith(...packs) {
  const pins = packs.map((pack) => pinOf(rules, pack, []));
  return readingOf(rules, designWith(rules, pins));
}

const asking = (asked, ...packs) => simulate(readingWith(...packs), simulationQuestionSchema.parse(asked));

function simulated(asked, ...packs) {
  const answer = asking(asked, ...packs);
  if (answer instanceof Refusal) throw new Error(answer.detail);
  return simulationSchema.parse(answer);
}

const tollOf = ({ tolls }, measure, character = 'mover') =>
  tolls.find((toll) => toll.measure === measure && toll.character === character);
const optionOf = ({ moves }, id) => moves[0].options.findLast((option) => option.id === id);

/** Within 3.5 standard errors, which a fair sample misses once in two thousand. */
function expectNear(share, chance, trials) {
  expect(Math.abs(share - chance)).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / trials));
}

const packOf = (move, version = 1) => ({
  id: 'own',
  version,
  name: 'Own',
  moves: [{ id: 'own', name: 'Own', ...move }],
});
const always = (outcome) => ({ dice: 'none', outcome: { text: 'So.', ...outcome } });
const choosing = (...options) => always({ asks: [{ type: 'choose', id: 'pick', title: 'Pick', options }] });
const option = (id, ...effects) => ({ id, title: id, effects });

describe('band shares', () => {
  it.each([
    ['2d6+1', { move: 'force-your-way', modifier: 1 }, [10, 16, 10], 36],
    ['the best two of 3d6', { move: 'force-your-way', advantage: true }, [77, 97, 42], 216],
    ['d6+d8', { move: 'face-the-dark' }, [6, 9, 18, 15], 48],
    ['a modifier past the cap of +3', { move: 'face-the-dark', modifier: 9 }, [21, 12, 12, 3], 48],
  ])('agree with the exact odds of %s', (_dice, asked, ways, all) => {
    const [{ bands, rolls }] = simulated({ ...asked, runs: 1000 }, lamplighters).result.moves;
    expect(rolls).toBe(1000);
    expect(bands.map(({ expected }) => expected * all)).toEqual(
      ways.map((count) => expect.closeTo(count, 9)),
    );
    bands.forEach(({ share }, index) => expectNear(share, ways[index] / all, rolls));
  });

  it('are the same for the same seed, and differ for another', () => {
    const [first, again, other] = ['a', 'a', 'b'].map((seed) =>
      simulated({ move: 'defend', runs: 40, seed }),
    );
    expect(again).toEqual(first);
    expect(other.result).not.toEqual(first.result);
  });
});

describe('policies', () => {
  const pack = packOf(
    choosing(
      option('bleed', { type: 'wound' }),
      option('tire', { type: 'mark-ticks', amount: 3 }),
      option('pant', { type: 'mark-ticks' }, { type: 'wound', to: '$target', amount: 5 }),
    ),
  );

  it('pick evenly at random', () => {
    const { result } = simulated({ move: 'own', runs: 300 }, pack);
    for (const { share } of result.moves[0].options) expectNear(share, 1 / 3, 300);
    expect(tollOf(result, 'wounds').total).toBe(optionOf(result, 'bleed').taken);
  });

  it('pick in proportion to weights, where the rest weigh 1', () => {
    const { result } = simulated({ move: 'own', runs: 400, weights: { bleed: 3, tire: 0 } }, pack);
    expectNear(optionOf(result, 'bleed').share, 3 / 4, 400);
    expect(optionOf(result, 'tire').taken).toBe(0);
  });

  it('weigh the options of a move that follows', () => {
    const leading = packOf(choosing(option('on', { type: 'start-move', move: 'force-your-way' })));
    const { result } = simulated({ move: 'own', runs: 40, weights: { wound: 0, exposed: 0 } }, leading);
    const { bands, options } = result.moves.find(({ machine }) => machine === 'force-your-way');
    expect(bands[1].taken).toBeGreaterThan(0);
    expect(options.map(({ taken }) => taken)).toEqual([bands[1].taken, 0, 0]);
  });

  it("take ticks before a Wound for least harm, and do not mind the enemy's", () => {
    const { result } = simulated({ move: 'own', runs: 10, player: 'least-harm' }, pack);
    expect(optionOf(result, 'pant').taken).toBe(10);
    expect(tollOf(result, 'ticks').perAttempt).toBe(1);
    expect(tollOf(result, 'wounds', 'target').perAttempt).toBe(5);
  });

  it("are the GM's where the GM picks", () => {
    const asked = { move: 'channel-unstructured-magic', runs: 60, weights: { wound: 1e6 } };
    const gentle = simulated({ ...asked, gm: 'least-harm' }).result;
    const harsh = simulated({ ...asked, player: 'least-harm' }).result;
    expect(tollOf(gentle, 'wounds').total).toBe(60);
    expect(tollOf(harsh, 'wounds').total).toBe(60 + harsh.moves[0].bands[1].taken);
  });

  it('pass over what cannot be paid', () => {
    const dear = packOf(choosing(option('pay', { type: 'spend', resource: 'gold' }), option('owe')));
    const { result } = simulated({ move: 'own', runs: 10, sheet: { resources: { gold: 0 } } }, dear);
    expect(optionOf(result, 'owe').taken).toBe(10);
  });

  it('give each Hard Move the effects that the designer names', () => {
    const { result } = simulated({ move: 'defend', runs: 5, modifier: -9, hardMove: [{ type: 'wound' }] });
    expect(tollOf(result, 'wounds').perAttempt).toBe(1);
  });
});

describe('time to Mastery', () => {
  it('is four hits for a spell: 4 ÷ 7/12 casts at +0', () => {
    const { result } = simulated({ move: 'shape-the-matrix', runs: 60, weights: { forward: 0 } });
    const [{ goal, reached, mean, median, p90, distribution }] = result.mastery;
    const times = distribution.flatMap(({ attempts, runs }) => Array(runs).fill(attempts));
    const deviation = Math.sqrt(4 * (5 / 12)) / (7 / 12);
    expect([goal, reached, times[0]]).toEqual(['spell', 60, 4]);
    expect(Math.abs(mean - 48 / 7)).toBeLessThan((3.5 * deviation) / Math.sqrt(60));
    expect([median, p90]).toEqual([times[29], times[53]]);
    expect(tollOf(result, 'ticks').perAttempt).toBe(1);
  });

  it.each([
    ['glyph', { move: 'decode-the-pattern', modifier: -9 }, 4],
    ['project', { move: 'craft-an-item', modifier: 9, ruling: { complexity: 9 } }, 5],
  ])('is counted for a %s', (goal, asked, attempts) => {
    expect(simulated({ ...asked, runs: 2 }).result.mastery).toMatchObject([
      { goal, distribution: [{ attempts, runs: 2 }] },
    ]);
  });

  it('overflows the Mana Track of 4 without rest', () => {
    const asked = {
      move: 'shape-the-matrix',
      runs: 1,
      modifier: 9,
      declaration: { glyphs: ['faden', 'stoss'] },
    };
    expect(tollOf(simulated(asked).result, 'wounds').total).toBe(0);
    expect(tollOf(simulated({ ...asked, rest: false }).result, 'wounds').total).toBe(4);
  });
});

it.each(movesOf(readingWith(lamplighters)).map(({ id }) => id))('plays %s to its end', (move) => {
  const { runs, cut, moves } = simulated({ move, runs: 8 }, lamplighters).result;
  expect([runs, cut, moves[0].machine]).toEqual([8, [], move]);
});

it('plays two versions of a pack on the same dice', () => {
  const hurting = (amount) => ({
    outcomes: {
      strong: { text: 'Yes.' },
      mixed: { text: 'Yes, but.' },
      miss: { text: 'No.', effects: [{ type: 'wound', amount }] },
    },
  });
  const { result, against } = simulated(
    { move: 'own', runs: 50, against: [packOf(hurting(3), 2)] },
    packOf(hurting(1)),
  );
  const misses = result.moves[0].bands[2].taken;
  expect(against.moves[0].bands).toEqual(result.moves[0].bands);
  expect([tollOf(result, 'wounds').total, tollOf(against, 'wounds').total]).toEqual([misses, 3 * misses]);
});

describe('a run that cannot end', () => {
  it('is cut, and after three the rest are not played', () => {
    const pack = packOf(choosing(option('again', { type: 'start-move', move: 'own' })));
    expect(simulated({ move: 'own', runs: 100_000 }, pack).result).toMatchObject({
      runs: 3,
      attempts: 3,
      cut: [{ why: 'It had not ended after 2,000 commands.', runs: 3 }],
    });
  });

  it('says what stopped it', () => {
    const asked = {
      move: 'brew-alchemy',
      runs: 3,
      modifier: -9,
      sheet: { resources: { alchemicalCaches: 2 } },
    };
    expect(simulated(asked).result).toMatchObject({
      attempts: 6,
      mastery: [],
      cut: [{ why: expect.stringContaining('short of alchemical caches'), runs: 3 }],
    });
  });
});

it.each([
  [{}, /either a move or a scenario/],
  [{ move: 'defnd' }, /no move "defnd".*defend/],
  [{ move: 'force-your-way', weights: { wond: 2 } }, /"wond" is not an option.*wound/],
  [
    { move: 'force-your-way', weights: { 'clean-cast': 2 } },
    /Use one of: collateral-damage, wound, exposed\.$/,
  ],
  [{ move: 'defend', weights: { wound: 2 }, gm: 'random', player: 'random' }, /do nothing/],
  [{ move: 'defend', sheet: { armour: 1 } }, /^sheet: .*armour/],
  [{ move: 'defend', sheet: { roles: [] } }, /cannot declare Defend.*Student/],
  [{ move: 'defend', declaration: { actingOnAnswers: 3 } }, /actingOnAnswers.*\. Give a sheet/],
  [{ move: 'defend', modifier: -9, hardMove: [{ type: 'wund' }] }, /wund/],
  [{ move: 'craft-an-item', ruling: { complexity: 0 } }, /complexity/],
  [{ move: 'defend', against: [{ id: 'x' }] }, /^against/],
  [{ scenario: { steps: [{ do: { type: 'character.add' } }, { do: { type: 'scene.end' } }] } }, /^Step 1: /],
])('refuses %j', (asked, detail) => {
  expect(asking(asked).detail).toMatch(detail);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { oddsOf } from '../../../core/odds.js';
import { type Band, STANDARD_BANDS } from '../pack/band.js';
import { readDice, slipInDice } from '../pack/dice.js';
import { edgeOf } from './edge.js';
import { type Handful, handfulOf, reckon, type RollRules, sidesIn } from './handful.js';
import { keptThrow } from './keeping.js';
import { bandOdds, EFFORT } from './totals.js';

const level = { advantage: false, disadvantage: false };

function rollOf(
  rules: RollRules,
  modifier = 0,
  edges = level,
  standard = 'keepBest',
  bands = STANDARD_BANDS,
) {
  const setting = { edge: edgeOf({ ...rules, bands }, edges, standard, {}), modifier, given: {} };
  return { setting, handful: handfulOf(rules, setting) as Handful };
}

const odds = (bands: Band[], { handful, setting }: ReturnType<typeof rollOf>) =>
  bandOdds(bands, handful, setting, EFFORT.inPlay);

it('gives the known odds of 2d6+1, and of the best two of three', () => {
  expect(odds(STANDARD_BANDS, rollOf({ dice: '2d6' }, 1))).toEqual({
    strong: '5/18',
    mixed: '4/9',
    miss: '5/18',
  });
  expect(odds(STANDARD_BANDS, rollOf({ dice: '2d6 + 1' }))).toEqual({
    strong: '5/18',
    mixed: '4/9',
    miss: '5/18',
  });
  const best = rollOf({ dice: '2d6' }, 0, { ...level, advantage: true });
  expect(odds(STANDARD_BANDS, best)).toEqual({ strong: '77/216', mixed: '97/216', miss: '7/36' });
});

const BEST_OF_POOL: Band[] = [
  { id: 'critical', when: 'count($roll.dice == 6) >= 2 and $modifier > 0' },
  { id: 'full', range: '6+' },
  { id: 'partial', range: '4-5' },
  { id: 'bad', range: '3-' },
];

it('gives the odds of the best die of a pool, and of the worse of two for none', () => {
  const rules = { dice: '($modifier)d6 keep best 1', ifNone: '2d6 keep worst 1' };
  // Three dice: 16 throws have two sixes or more, 3 × 25 have one, 5³ − 3³ peak at 4 or 5, and 3³ stay below.
  expect(odds(BEST_OF_POOL, rollOf(rules, 3))).toEqual({
    critical: '2/27',
    full: '25/72',
    partial: '49/108',
    bad: '1/8',
  });
  expect(odds(BEST_OF_POOL, rollOf(rules, 0))).toEqual({
    critical: '0/1',
    full: '1/36',
    partial: '2/9',
    bad: '3/4',
  });
});

const AGAINST_EACH: Band[] = [
  { id: 'both', when: 'count($dice.foe < $roll.total) == 2' },
  { id: 'one', when: '$roll.total > min($dice.foe)' },
  { id: 'none', range: 'any' },
];

it('gives the odds of a score against each of two dice', () => {
  // A score of s beats a d10 in s − 1 ways. The scores are 3 to 8, so both fall in 4 + 9 + … + 49 of 600.
  const roll = rollOf({ dice: 'd6', namedDice: { foe: '2d10' } }, 2);
  expect(odds(AGAINST_EACH, roll)).toEqual({ both: '139/600', one: '131/300', none: '199/600' });
});

it('agrees with trying every throw, for any small roll, edge and bands', () => {
  const pool = fc
    .tuple(
      fc.array(fc.integer({ min: 2, max: 4 }), { minLength: 1, maxLength: 2 }),
      fc.constantFrom('', 'kh1', ' keep worst 1', ' count >= 2', 'kh1 count == 3'),
    )
    .map(([sides, reading]) => `(${sides.map((size) => `d${size}`).join('+')})${reading}`);
  const dice = fc.oneof(
    pool,
    fc
      .tuple(pool, fc.constantFrom(' + 2', ' - d2', ' * 2', ' / d2', ' + hope'))
      .map((parts) => parts.join('')),
    fc.constantFrom('2dF', 'd66 / 10', 'max(d4, hope)', '($modifier)d3kh2', 'if(d2 == 1, d3, 5)'),
  );
  const bands = fc.constantFrom<Band[]>(
    STANDARD_BANDS,
    [
      { id: 'doubles', when: 'alike($roll.dice) >= 2' },
      { id: 'high', range: '4+' },
      { id: 'low', range: '3-' },
    ],
    [
      { id: 'hopeful', when: '$dice.hope > min($roll.kept)', range: '3+' },
      { id: 'other', range: 'any' },
    ],
  );
  const edges = fc.record({ advantage: fc.boolean(), disadvantage: fc.boolean() });
  const standard = fc.constantFrom('keepBest', 'rollTwice');
  fc.assert(
    fc.property(dice, bands, fc.integer({ min: 0, max: 3 }), edges, standard, (text, all, ...terms) => {
      const roll = rollOf({ dice: text, namedDice: { hope: 'd2' } }, ...terms, all);
      const bandOf = (faces: number[]) => keptThrow(all, roll.handful, faces, roll.setting).band!.id;
      const ids = all.map(({ id }) => id);
      expect(bandOdds(all, roll.handful, roll.setting, Infinity)).toEqual(
        oddsOf(sidesIn(roll.handful), ids, bandOf),
      );
    }),
    { seed: 1, numRuns: 150 },
  );
});

it('stays exact for the largest pool, and gives up on what would hold up a table', () => {
  expect(odds([{ id: 'top', range: '1000+' }], rollOf({ dice: '10d100' }))).toEqual({
    top: `1/${10n ** 20n}`,
  });
  expect(odds(BEST_OF_POOL, rollOf({ dice: '20d6' }))).toBeUndefined();
});

it('reads the dice of the first packs as they were meant', () => {
  expect(reckon(rollOf({ dice: 'd6+d8 keep best 1' }).handful, [5, 7]).total).toBe(7);
  expect(sidesIn(rollOf({ dice: 'D66' }).handful)).toEqual([66]);
});

it.each([
  ['2d6 +', /must come at the end/],
  ['7', /no dice/],
  ['31d6', /at most 30 dice/],
  ['d1', /at least 2 sides/],
  ['d101', /at most 100 sides/],
  ['2d6 keep best 3', /no more than it throws/],
  ['2d6 + nerve', /"nerve" is not a number/],
])('says what is wrong with the dice %s', (text, fault) => {
  expect(slipInDice(readDice(text))?.message).toMatch(fault);
});

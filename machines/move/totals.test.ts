import fc from 'fast-check';
import { expect, it } from 'vitest';
import { oddsOf } from '../core/odds.js';
import { handfulOf, keptOf, sidesOf, sum } from './handful.js';
import { covers, STANDARD_BANDS } from './pack/band.js';
import { readFormula } from './pack/dice.js';
import { bandOdds } from './totals.js';

const level = { advantage: false, disadvantage: false };

it('gives the known odds of 2d6+1, and of the best two of three', () => {
  const plain = handfulOf({ dice: '2d6' }, level, 'keepBest');
  expect(bandOdds(STANDARD_BANDS, plain, 1)).toEqual({ strong: '5/18', mixed: '4/9', miss: '5/18' });
  const best = handfulOf({ dice: '2d6' }, { ...level, advantage: true }, 'keepBest');
  expect(bandOdds(STANDARD_BANDS, best, 0)).toEqual({ strong: '77/216', mixed: '97/216', miss: '7/36' });
});

it('agrees with trying every throw, for any small pool and any edge', () => {
  const roll = fc.record({
    sides: fc.array(fc.integer({ min: 2, max: 5 }), { minLength: 1, maxLength: 3 }),
    keep: fc.constantFrom('', 'kh1', ' keep worst 1', 'kh2', 'kl2'),
    edges: fc.record({ advantage: fc.boolean(), disadvantage: fc.boolean() }),
    standard: fc.constantFrom('keepBest', 'rollTwice'),
    modifier: fc.integer({ min: 0, max: 6 }),
  });
  fc.assert(
    fc.property(roll, ({ sides, keep, edges, standard, modifier }) => {
      const dice = sides.map((size) => `d${size}`).join('+') + keep;
      fc.pre(typeof readFormula(dice) !== 'string');
      const handful = handfulOf({ dice }, edges, standard);
      const bandOf = (thrown: number[]) =>
        STANDARD_BANDS.find((band) => covers(band, sum(keptOf(handful, thrown)) + modifier))!.id;
      expect(bandOdds(STANDARD_BANDS, handful, modifier)).toEqual(
        oddsOf(sidesOf(handful), ['strong', 'mixed', 'miss'], bandOf),
      );
    }),
    { seed: 1, numRuns: 150 },
  );
});

it('stays exact for the largest pool', () => {
  const bands = [{ id: 'top', range: '1000+' }];
  expect(bandOdds(bands, handfulOf({ dice: '10d100' }, level, 'keepBest'), 0)).toEqual({
    top: `1/${10n ** 20n}`,
  });
});

it.each([
  ['2d6+1', /dice such as/],
  ['11d6', /1 to 10 dice/],
  ['d1', /2 to 100 sides/],
  ['2d6 keep best 3', /keep 1 to 2/],
])('says what is wrong with the formula %s', (formula, fault) => {
  expect(readFormula(formula)).toMatch(fault);
});

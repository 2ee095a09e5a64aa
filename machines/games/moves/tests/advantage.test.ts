import { describe, expect, it } from 'vitest';
import { ada, amend, configure, declare, roll } from '../../../../test/support/academy.js';
import { campaign, type Steps } from '../../../../test/support/given.js';

interface Rolled {
  bands: { id: string; range?: string; when?: string }[];
  [key: string]: unknown;
}

const open = (move: Rolled, edge: string, ...before: Steps[]) => {
  const outcomes = Object.fromEntries(move.bands.map(({ id }) => [id, { text: 'So.' }]));
  const moves = [{ id: 'it', name: 'It', outcomes, ...move }];
  return campaign({ packs: [{ id: 'own', version: 1, name: 'Own', resources: { coin: {} }, moves }] })
    .when(ada({ resources: { coin: 8 } }), ...before)
    .when(declare('it'), amend({ [edge]: true }));
};
const oddsOf = (move: Rolled, edge: string, ...before: Steps[]) => {
  const run = open(move, edge, ...before).dryRun(roll());
  return run.accepted && run.odds;
};
const twice = configure({ advantage: 'rollTwice' });

describe('a pool that is thrown twice', () => {
  const pool = {
    dice: '2d6 keep best 1',
    bands: [
      { id: 'crit', when: 'count($roll.dice == 6) >= 2' },
      { id: 'strong', range: '6+' },
      { id: 'mixed', range: '4-5' },
      { id: 'miss', range: '3-' },
    ],
  };

  it.each([
    ['disadvantage', [6, 6, 1, 1], 'miss'],
    ['disadvantage', [6, 1, 6, 1], 'strong'],
    ['disadvantage', [6, 6, 6, 1], 'strong'],
    ['disadvantage', [6, 6, 6, 6], 'crit'],
    ['advantage', [6, 1, 6, 1], 'strong'],
    ['advantage', [6, 1, 6, 6], 'crit'],
  ])('with %s reads %j as %s', (edge, faces, band) => {
    open(pool, edge, twice)
      .when(roll(...faces))
      .logs('move.rolled', { band });
    open({ ...pool, advantage: 'rollTwice' }, edge)
      .when(roll(...faces))
      .logs('move.rolled', { band });
  });

  it('has the odds of the worse throw', () => {
    // Of 36 throws, 1 is a crit, 11 are strong or better, and 27 are no miss. Both throws must be.
    expect(oddsOf(pool, 'disadvantage')).toEqual({
      crit: '1/1296',
      strong: '5/54',
      mixed: '38/81',
      miss: '7/16',
    });
  });

  it("gives the outcome's effects the same faces", () => {
    const always = [{ type: 'gain', resource: 'coin', amount: 'sum($roll.dice)' }];
    open({ ...pool, always }, 'disadvantage')
      .when(roll(6, 6, 1, 2))
      .expect({ 'characters.ada.resources.coin': 11 });
  });
});

describe('bands that read doubles', () => {
  const doubles = {
    dice: '2d6 + 1',
    bands: [
      { id: 'fumble', when: 'count($roll.dice == 3) == 2' },
      { id: 'crit', when: 'alike($roll.dice) == 2' },
      { id: 'hit', range: '8+' },
      { id: 'miss', range: '7-' },
    ],
  };

  it('do not see the extra die that is dropped', () => {
    open(doubles, 'disadvantage')
      .when(roll(6, 6, 1))
      .logs('move.rolled', { band: 'hit', total: 8 });
  });

  it.each([
    ['advantage', [6, 5, 2, 2], { band: 'crit', total: 5, thrown: 'min(2d6 + 1, 2d6 + 1)' }],
    ['advantage', [3, 3, 1, 2], { band: 'miss', total: 4 }],
    ['disadvantage', [1, 2, 3, 3], { band: 'fumble', total: 7, thrown: 'max(2d6 + 1, 2d6 + 1)' }],
  ])('keep by the band with %s on %j, and tell the audit which total that is', (edge, faces, rolled) => {
    open(doubles, edge, twice)
      .when(roll(...faces))
      .logs('move.rolled', rolled);
  });

  it('compare whole throws where high is no better than low', () => {
    const bands = [
      { id: 'success', when: 'alike($roll.dice) == 2' },
      { id: 'failure', range: 'any' },
    ];
    expect(oddsOf({ bands }, 'advantage')).toEqual({ success: '11/36', failure: '25/36' });
  });
});

describe.each([
  [
    'ranges',
    [
      { id: 'success', range: '8-' },
      { id: 'failure', range: '9+' },
    ],
  ],
  [
    'a condition',
    [
      { id: 'success', when: '$roll.total <= $sheet.resources.coin' },
      { id: 'failure', range: 'any' },
    ],
  ],
])('a move that is rolled under by %s', (_how, bands) => {
  const under = { dice: 'd20', bands };

  it.each(['keepBest', 'rollTwice'])('is helped by advantage under the rule %s', (advantage) => {
    const rule = configure({ advantage });
    open(under, 'advantage', rule).when(roll(3, 18)).logs('move.rolled', { total: 3, band: 'success' });
    open(under, 'disadvantage', rule).when(roll(3, 18)).logs('move.rolled', { total: 18, band: 'failure' });
    // One d20 fails 3 times in 5.
    expect(oddsOf(under, 'advantage', rule)).toEqual({ success: '16/25', failure: '9/25' });
    expect(oddsOf(under, 'disadvantage', rule)).toEqual({ success: '4/25', failure: '21/25' });
  });

  it.each(['keepBest', 'rollTwice'])('keeps the higher die where its pack says %s', (advantage) => {
    open({ ...under, advantage }, 'advantage')
      .when(roll(3, 18))
      .logs('move.rolled', { total: 18 });
  });
});

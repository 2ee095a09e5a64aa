import { describe, expect, it } from 'vitest';
import { lamplighters } from '../../../test/support/lamplighters.js';
import { answered, choice, option, packWith, readingWith } from '../../../test/support/readings.js';
import { oddsOf } from '../../core/odds.js';
import { moveOdds, moveOddsSchema } from './move.js';

const builtIn = readingWith();
const night = readingWith(lamplighters);
const bands = (asked: object, reading = builtIn) =>
  answered(moveOdds(reading, { move: 'defend', ...asked })).bands;
const byTotal = (total: number) => (total >= 10 ? 'strong' : total >= 7 ? 'mixed' : 'miss');

describe("a move's bands", () => {
  it('are in lowest terms, at the ends too', () => {
    expect(bands({ modifier: 1 })).toEqual({ strong: '5/18', mixed: '4/9', miss: '5/18' });
    expect(bands({ modifier: 8 })).toEqual({ strong: '1/1', mixed: '0/1', miss: '0/1' });
  });

  it.each([-2, 0, 3])('agree with every throw of three dice at %i', (modifier) => {
    const keeping = (drop: typeof Math.min) =>
      oddsOf([6, 6, 6], [], (dice) => byTotal(dice[0]! + dice[1]! + dice[2]! - drop(...dice) + modifier));
    expect(bands({ modifier, advantage: true })).toEqual(keeping(Math.min));
    expect(bands({ modifier, disadvantage: true })).toEqual(keeping(Math.max));
    expect(bands({ modifier, advantage: true, disadvantage: true })).toEqual(bands({ modifier }));
  });

  it("follow the campaign's rule for advantage", () => {
    const twice = { ...builtIn, state: { ...builtIn.state, settings: { advantage: 'rollTwice' } } };
    expect(bands({ advantage: true }, twice).strong).toBe('11/36');
  });

  it("take other dice, and a pack's own advantage and cap", () => {
    expect(bands({ dice: 'd20' })).toEqual({ strong: '11/20', mixed: '3/20', miss: '3/10' });
    expect(bands({ move: 'light-a-lamp', advantage: true }, night).blaze).toBe('15/64');
    expect(bands({ move: 'light-a-lamp', modifier: 9 }, night).blaze).toBe('7/16');
    expect(bands({ move: 'act-on-insight' }, night)).toEqual({ done: '1/1' });
  });

  it('count advantage that is a number towards the cap', () => {
    const reading = readingWith(packWith({}, { advantage: 2, cap: { max: 3 } }));
    expect(bands({ move: 'mine', modifier: 2, advantage: true }, reading).strong).toBe('7/12');
  });

  it('come with their names and a curve', () => {
    const odds = moveOddsSchema.parse(moveOdds(builtIn, { move: 'defend', from: -1, to: 1 }));
    expect(odds.outcomes[1]).toMatchObject({
      id: 'mixed',
      name: 'a mixed success',
      range: '7-9',
      chance: '5/12',
    });
    expect(odds.curve.map((point) => [point.modifier, point.bands.strong])).toEqual([
      [-1, '1/12'],
      [0, '1/6'],
      [1, '5/18'],
    ]);
  });

  it.each([
    [{ move: 'defnd' }, 'not-found', /"defend"/],
    [{ dice: '31d6' }, 'invalid', /dice.*at most 30/],
    [{ modifier: 0.5 }, 'invalid', /modifier/],
    [{ from: 0, to: 101 }, 'invalid', /to.*0 to 100/],
    [{ from: 2, to: 1 }, 'invalid', /to/],
    [{ move: 'act-on-insight', dice: 'd6' }, 'invalid', /no roll/],
  ])('are refused for %j', (asked, code, detail) => {
    expect(moveOdds(night, { move: 'defend', ...asked })).toMatchObject({
      code,
      detail: expect.stringMatching(detail),
    });
  });
});

describe("a band's costs", () => {
  const outcome = (move: string, band: string, reading = night) =>
    answered(moveOdds(reading, { move })).outcomes.find(({ id }) => id === band)!;
  const spans = (...asked: Parameters<typeof outcome>) =>
    Object.fromEntries(outcome(...asked).costs.map(({ of, best, worst }) => [of, [best, worst]]));
  const mine = (mixed: object, move?: object) =>
    spans('mine', 'mixed', readingWith(packWith({ mixed }, move)));
  const wound = (amount: number, more = {}) => ({ type: 'wound', amount, ...more });

  it.each([
    ['shape-the-matrix', 'mixed', { ticks: [1, 1], wounds: [0, 2] }],
    ['channel-unstructured-magic', 'mixed', { wounds: [1, 2] }],
    ['resist-erosion', 'miss', { sanity: [1, 1] }],
    ['strike-in-combat', 'strong', { wounds: [0, 1] }],
    ['craft-an-item', 'mixed', { timeSlots: [1, 1], 'resources.materials': [1, 2] }],
    ['research-matrix', 'strong', { timeSlots: [1, 1], 'resources.studyPoints': [0, 4] }],
    ['light-a-lamp', 'out', { wounds: [0, 1], 'resources.oil': [0, 4] }],
    ['read-the-street', 'blaze', { 'resources.insight': [-3, -3] }],
  ])('are right for %s on %s', (move, band, expected) => {
    expect(spans(move, band)).toEqual(expected);
  });

  it('say what they assume', () => {
    expect(outcome('shape-the-matrix', 'miss').assumes.join()).toMatch(/one glyph.*Hard Move/);
    expect(outcome('light-a-lamp', 'blaze').assumes.join()).toMatch(/"Oil".*0 to 3/);
  });

  it('take the cheapest and the dearest of many options, without trying each set', () => {
    const options = Array.from({ length: 40 }, (_, index) => option(`o${index}`, [wound(index + 1)]));
    expect(mine({ asks: [choice('price', options, { count: 20 })] })).toEqual({ wounds: [210, 610] });
  });

  it('follow a pick into the asks and effects that depend on it', () => {
    const first = choice('first', [option('now', [wound(2)]), option('later')]);
    const second = choice('second', [option('a', [wound(3)]), option('b', [wound(4)])], {
      when: '$picked.later',
    });
    expect(mine({ asks: [first, second] })).toEqual({ wounds: [2, 4] });
    expect(mine({ asks: [first], finally: [wound(1, { unless: '$picked.now' })] })).toEqual({
      wounds: [1, 2],
    });
  });

  it('hold a condition the same way throughout, and pick fewer when fewer are open', () => {
    const declaration = { bold: { type: 'flag' } };
    const [when, unless] = [{ when: '$declaration.bold' }, { unless: '$declaration.bold' }];
    expect(mine({ effects: [wound(1, when), wound(2, unless)] }, { declaration })).toEqual({
      wounds: [1, 2],
    });
    const options = [option('a', [wound(1)]), option('b', [wound(2)], when)];
    expect(mine({ asks: [choice('price', options, { count: 2 })] }, { declaration })).toEqual({
      wounds: [1, 3],
    });
  });

  it('let a harmless pick be ignored', () => {
    const ask = choice('price', [option('pay', [{ type: 'spend-time' }])], { mayIgnore: '$target' });
    expect(mine({ asks: [ask] })).toEqual({ timeSlots: [0, 1] });
  });
});

describe('a move that is written with expressions', () => {
  const move = {
    ...{ id: 'dive', name: 'Dive', dice: 'd20' },
    declaration: { depth: { type: 'choice', of: ['shallow', 'deep'] } },
    cost: [{ type: 'wound', amount: 'if($declaration.depth == deep, 2d4, 1)' }],
    bands: [
      { id: 'success', when: '$roll.total <= $sheet.resources.breath' },
      { id: 'failure', range: 'any' },
    ],
    outcomes: { success: { text: 'Up.' }, failure: { text: 'Down.' } },
  };
  const reading = readingWith({
    id: 'pearls',
    version: 1,
    name: 'Pearls',
    resources: { breath: {} },
    moves: [move],
  });

  it('has the odds for the values that are given, and says which it assumed', () => {
    expect(bands({ move: 'dive', given: 'sheet.resources.breath=12' }, reading)).toEqual({
      success: '3/5',
      failure: '2/5',
    });
    expect(answered(moveOdds(reading, { move: 'dive' })).outcomes[0]!.assumes.join()).toMatch(
      /"Breath".* counts as 1/,
    );
    expect(moveOdds(reading, { move: 'dive', given: 'sheet.resources.breth=1' })).toMatchObject({
      code: 'invalid',
    });
  });

  it('costs from the least to the most of its choices and dice', () => {
    expect(answered(moveOdds(reading, { move: 'dive' })).outcomes[0]!.costs).toMatchObject([
      { best: 1, worst: 8 },
    ]);
  });
});

describe('a number on a sheet', () => {
  const under = (number: string) =>
    readingWith({
      ...packWith(
        { strong: { effects: [{ type: 'wound', amount: number }] } },
        {
          dice: 'd20',
          bands: [
            { id: 'strong', when: `$roll.total <= ${number}` },
            { id: 'mixed', range: '20+' },
            { id: 'miss', range: '19-' },
          ],
        },
      ),
      attributes: { might: { default: 2 }, wits: { min: 4 } },
      resources: {
        skill: { default: 10 },
        hp: { max: '6 + $sheet.attributes.might', default: 'max' },
        coin: {},
      },
    });

  it.each([
    ['$sheet.resources.skill', 10, '1/2'],
    ['$target.attributes.might', 2, '1/10'],
    ['$sheet.resources.hp', 8, '2/5'],
    ['$sheet.maxResources.hp', 8, '2/5'],
    ['$sheet.attributes.wits', 4, '1/5'],
    ['$sheet.resources.coin', 1, '1/20'],
  ])('%s counts as %i, in the chances and in the costs', (number, value, chance) => {
    const [strong] = answered(moveOdds(under(number), { move: 'mine' })).outcomes;
    expect(strong).toMatchObject({ chance, costs: [{ of: 'wounds', best: value, worst: value }] });
  });

  it('counts as what is given, before its default', () => {
    const asked = { move: 'mine', given: 'sheet.resources.skill=5' };
    expect(bands(asked, under('$sheet.resources.skill')).strong).toBe('1/4');
  });
});

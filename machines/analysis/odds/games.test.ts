import { describe, expect, it } from 'vitest';
import { given } from '../../../test/support/given.js';
import { answered, readingWith } from '../../../test/support/readings.js';
import { rules } from '../../../test/support/rules.js';
import { fractionOf } from '../../core/odds.js';
import { cardsIn, type Colour } from '../../games/mana-deck/cards.js';
import { costOf, findPayment } from '../../games/mana-deck/cost.js';
import { attunementOdds, attunementOddsSchema } from './attunement.js';
import { clashOdds } from './clash.js';
import { drawOdds, drawOddsSchema } from './draw.js';

const reading = readingWith();

describe('a clash', () => {
  it.each([
    [{}, '19/40', '1/20', '19/40'],
    [{ modifier: 3, against: 1 }, '229/400', '9/200', '153/400'],
    [{ winsTies: true }, '21/40', '0/1', '19/40'],
    [{ againstWinsTies: true }, '19/40', '0/1', '21/40'],
    [{ winsTies: true, againstWinsTies: true }, '19/40', '1/20', '19/40'],
    [{ modifier: -20 }, '0/1', '0/1', '1/1'],
  ])('of %j', (asked, win, tie, lose) => {
    expect(clashOdds(reading, asked)).toEqual({ win, tie, lose });
  });
});

describe('Attunement', () => {
  it.each([1, 3, 6])('has the odds of the real roll for Spellcaster %i', (spellcaster) => {
    const { state } = given(
      { type: 'character.add', id: 'seer', name: 'Seer', essence: { spellcaster } },
      { type: 'essence.start', flow: 'b', warriors: ['seer'] },
    );
    const real = rules.commands.get('essence.attune')!.odds!(
      { rules, state },
      { flow: 'b', character: 'seer' },
    );
    const { results } = attunementOddsSchema.parse(attunementOdds(reading, { spellcaster }));
    expect(Object.fromEntries(results.map(({ successes, chance }) => [successes, chance]))).toEqual(real);
  });

  it('stops at a full pool', () => {
    const { results, expected } = answered(attunementOdds(reading, { spellcaster: 3, pool: 5 }));
    expect(results[2]).toEqual({ successes: 2, pool: 6, chance: '15/64', atLeast: '57/64' });
    expect(expected).toBe('383/64');
  });
});

describe('a draw', () => {
  const deck = { B: 4, G: 3, R: 1, C: 2 };
  const handsOf = (cards: Colour[], size: number): Colour[][] =>
    size === 0
      ? [[]]
      : cards.flatMap((card, at) => handsOf(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]));

  it.each([
    ['1BB', 4, 0],
    ['BGR', 5, 0],
    ['XC', 3, 2],
    ['XC', 3, 3],
    ['W', 4, 0],
    ['0', 0, 0],
  ])('pays %s with %i cards, X = %i, as often as the real hands do', (cost, cards, x) => {
    const hands = handsOf(cardsIn(deck), cards);
    const paying = hands.filter((hand) => findPayment(hand, costOf(cost), x));
    const { chance } = drawOddsSchema.parse(drawOdds(reading, { deck, cost, cards, x }));
    expect(chance).toBe(fractionOf(BigInt(paying.length), BigInt(hands.length)));
  });

  it('takes a typed list, a short deck and the largest deck', () => {
    expect(drawOdds(reading, { deck: '1 Swamp, 1 Forest', cost: 'bg', cards: 5 })).toMatchObject({
      cards: 2,
      chance: '1/1',
    });
    expect(drawOdds(reading, { deck: { B: 1, G: 9999 }, cost: 'B', cards: 200 })).toMatchObject({
      chance: '1/50',
    });
  });

  it.each([{ deck: '3 Goblins' }, { cost: 'B/G' }, { cards: 201 }, { x: 1 }])(
    'is refused for %j',
    (wrong) => {
      expect(drawOdds(reading, { deck, cost: 'B', cards: 2, ...wrong })).toMatchObject({
        code: 'invalid',
        detail: expect.stringContaining(Object.keys(wrong).join()),
      });
    },
  );
});

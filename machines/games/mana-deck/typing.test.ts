import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../core/refusal.js';
import { type Colour, COLOURS } from './cards.js';
import { type Cost, costText, findPayment, readCost } from './cost.js';
import { readSpell } from './spell.js';

const refused = (detail: string) => new Refusal('invalid', expect.stringContaining(detail));

describe('a cost', () => {
  it.each([
    ['{2}{R}', '{2}{R}'],
    ['2R', '{2}{R}'],
    ['2 r', '{2}{R}'],
    [' r{ 2 } ', '{2}{R}'],
    ['10gg', '{10}{G}{G}'],
    ['xxC', '{X}{X}{C}'],
    [0, '{0}'],
  ])('typed as %j is %s', (typed, written) => {
    expect(costText(readCost(typed, []) as Cost)).toBe(written);
  });

  it.each([
    ['{W/U}', '{W/U}'],
    ['2/W', '2/W'],
    ['1 r/g', 'r/g'],
    ['{G/P}', '{G/P}'],
    ['{S}{R}', '{S}'],
    ['{1}{R} // {U}', '//'],
    ['{2R}', '{2R}'],
    ['-1', '-'],
    ['1.5', '.'],
  ])('typed as %j is refused for %s', (typed, symbol) => {
    expect(readCost(typed, ['cost'])).toEqual(refused(`cost: the symbol "${symbol}"`));
  });
});

it('takes a Scryfall card for a spell, and sees from its type whether it stays in play', () => {
  const card = {
    object: 'card',
    name: 'Stone Bear',
    mana_cost: '{1}{G}',
    type_line: 'Creature — Bear',
    cmc: 2,
  };
  expect(readSpell(card, [])).toEqual({ name: 'Stone Bear', cost: '{1}{G}', permanent: true });
  expect(readSpell({ ...card, type_line: 'Instant' }, [])).toMatchObject({ permanent: false });
  expect(readSpell({ ...card, card_faces: [card] }, [])).toEqual(refused('give one of these faces'));
  expect(readSpell({ ...card, mana_cost: '' }, [])).toEqual(refused('mana_cost: is not a cost'));
});

it('finds a payment whenever one exists, and knows when it is the only one', () => {
  const colours = (maxLength: number) => fc.array(fc.constantFrom(...COLOURS.slice(0, 3)), { maxLength });
  const count = (cards: Colour[], colour: Colour) => cards.filter((card) => card === colour).length;
  const agreesWithTryingEverySubset = fc.property(
    colours(7),
    colours(3),
    fc.nat(3),
    fc.nat(2),
    fc.nat(2),
    (pool, needed, generic, xs, x) => {
      const subsets = Array.from({ length: 2 ** pool.length }, (_, bits) =>
        pool.filter((_card, index) => bits & (1 << index)),
      );
      const valid = subsets.filter(
        (cards) =>
          cards.length === needed.length + generic + xs * x &&
          COLOURS.every((colour) => count(cards, colour) >= count(needed, colour)),
      );
      const ways = [...new Set(valid.map((cards) => cards.toSorted().join('')))];
      const found = findPayment(pool, { colours: needed, generic, xs }, x);
      expect(found !== undefined).toBe(ways.length > 0);
      if (!found) return;
      expect(ways).toContain(found.cards.toSorted().join(''));
      expect(found.only).toBe(ways.length === 1);
    },
  );
  fc.assert(agreesWithTryingEverySubset, { seed: 6, numRuns: 1000 });
});

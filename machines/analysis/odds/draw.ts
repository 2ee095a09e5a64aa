import { z } from 'zod';
import type { Reading } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { fractionOf } from '../../core/odds.js';
import { invalidAt, parse } from '../../core/parse.js';
import { Refusal } from '../../core/refusal.js';
import { COLOURS, type Pile, pileOf, pileSchema, sizeOf } from '../../games/mana-deck/cards.js';
import { costField, costText, readCost, totalOf } from '../../games/mana-deck/cost.js';
import { deckField, readDeck } from '../../games/mana-deck/deck-list.js';
import { fractionSchema } from './fraction.js';

export const drawOddsAsked = z.strictObject({
  deck: deckField,
  cost: costField,
  cards: z.int().min(0).max(LIMITS.list).describe("How many are drawn: the mage's skill, less permanents."),
  x: z.int().min(0).max(LIMITS.list).default(0).describe('What X stands for in the cost.'),
});

export const drawOddsSchema = z.strictObject({
  deck: pileSchema,
  cost: z.string(),
  cards: z.int().describe('How many are drawn. A short deck gives what it has.'),
  chance: fractionSchema.describe('That these cards can pay the cost.'),
});
export type DrawOdds = z.output<typeof drawOddsSchema>;

/** In how many ways 0, 1, … `most` cards can be taken from so many. */
function choicesFrom(cards: number, most: number): bigint[] {
  const choices = [1n];
  for (let taken = 0, ways = 1n; taken < Math.min(cards, most); taken++) {
    ways = (ways * BigInt(cards - taken)) / BigInt(taken + 1);
    choices.push(ways);
  }
  return choices;
}

/** The hands of a size that hold at least the wanted cards, counted a colour at a time. */
function handsWith(wanted: Pile, deck: Pile, size: number): bigint {
  let bySize = [1n];
  for (const colour of COLOURS) {
    const choices = choicesFrom(deck[colour] ?? 0, size).fill(0n, 0, wanted[colour] ?? 0);
    const before = bySize;
    bySize = Array.from({ length: size + 1 }, (_hands, held) =>
      choices.reduce((hands, ways, taken) => hands + ways * (before[held - taken] ?? 0n), 0n),
    );
  }
  return bySize[size] ?? 0n;
}

export function drawOdds(_reading: Reading, given: z.input<typeof drawOddsAsked>): DrawOdds | Refusal {
  const asked = parse(drawOddsAsked, given);
  if (asked instanceof Refusal) return asked;
  const deck = readDeck(asked.deck, ['deck']);
  if (deck instanceof Refusal) return deck;
  const cost = readCost(asked.cost, ['cost']);
  if (cost instanceof Refusal) return cost;
  if (asked.x > 0 && cost.xs === 0) return invalidAt(['x'], `${costText(cost)} has no X; leave it out`);
  const cards = Math.min(asked.cards, sizeOf(deck));
  const paying = cards < totalOf(cost, asked.x) ? 0n : handsWith(pileOf(cost.colours), deck, cards);
  return { deck, cost: costText(cost), cards, chance: fractionOf(paying, handsWith({}, deck, cards)) };
}

import { z } from 'zod';
import { countField } from '../../core/fields.js';
import { folded, listed } from '../../core/words.js';

export const COLOURS = ['W', 'U', 'B', 'R', 'G', 'C'] as const;
export const colourSchema = z.enum(COLOURS);
export type Colour = z.output<typeof colourSchema>;

export const COLOUR_NAMES = { W: 'white', U: 'blue', B: 'black', R: 'red', G: 'green', C: 'colourless' };
const LANDS = { W: 'plains', U: 'island', B: 'swamp', R: 'mountain', G: 'forest', C: 'wastes' };

export const MOST_CARDS = 10_000;

/** How many cards there are of each colour. */
export const pileSchema = z.partialRecord(colourSchema, countField);
export type Pile = z.output<typeof pileSchema>;

export const sizeOf = (pile: Pile): number => Object.values(pile).reduce((sum, count) => sum + count, 0);

export const cardsIn = (pile: Pile): Colour[] =>
  COLOURS.flatMap((colour) => Array<Colour>(pile[colour] ?? 0).fill(colour));

export function shifted(pile: Pile, cards: readonly Colour[], by: 1 | -1): Pile {
  const result = { ...pile };
  for (const card of cards) result[card] = (result[card] ?? 0) + by;
  return result;
}

export const pileOf = (cards: readonly Colour[]): Pile => shifted({}, cards, 1);

/** The cards that are left when each of the others is taken out once. */
export function less(cards: readonly Colour[], others: readonly Colour[]): Colour[] {
  const owed = pileOf(others);
  return cards.filter((card) => {
    owed[card] = (owed[card] ?? 0) - 1;
    return owed[card] < 0;
  });
}

/** Cards as a person says them: "2 black and 1 red mana". */
export function cardsText(cards: readonly Colour[]): string {
  const pile = pileOf(cards);
  const counts = COLOURS.flatMap((colour) => (pile[colour] ? `${pile[colour]} ${COLOUR_NAMES[colour]}` : []));
  return `${listed(counts) || 'no'} mana`;
}

/** A card as people name one: by its letter, its colour or its basic land. */
export function colourOf(typed: string): Colour | undefined {
  const word = folded(typed)
    .replace(/^\{(.)\}$/, '$1')
    .replace(/^snow-covered /, '')
    .replace('colorless', 'colourless');
  return COLOURS.find((colour) =>
    [colour.toLowerCase(), COLOUR_NAMES[colour], LANDS[colour], `${LANDS[colour]}s`].includes(word),
  );
}

export const isLand = (typed: string): boolean => Object.values(LANDS).includes(folded(typed));

export const cardField = z.preprocess(
  (typed) => (typeof typed === 'string' ? (colourOf(typed) ?? typed) : typed),
  colourSchema,
);

import { z } from 'zod';
import { countField, textField } from '../core/fields.js';
import { LIMITS } from '../core/limits.js';
import { invalidAt, type Path } from '../core/parse.js';
import { allOrRefusal, Refusal } from '../core/refusal.js';
import { folded, quoted } from '../core/words.js';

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

export const cardsText = (cards: readonly Colour[]): string => cards.join(' ') || 'nothing';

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

export const cardField = z.preprocess(
  (typed) => (typeof typed === 'string' ? (colourOf(typed) ?? typed) : typed),
  colourSchema,
);

export const deckField = z
  .union([
    z.record(z.string(), z.int().min(0).max(MOST_CARDS)),
    z.array(textField).max(MOST_CARDS),
    textField.or(z.literal('')),
  ])
  .describe('Counts by colour, such as {B: 4}, or a pasted list with a line like "4 Swamp" for each kind.');

/** What deck sites put after a name: a set code, which has a letter, with its number; a category; a foil mark. */
const SITE_NOTES = /( [([](?=\d*[a-z])[\w ]+[)\]]( \w*\d\w*)?| \*\w+\*)+$/i;
const COUNT_FIRST = /^(\d{1,5}) ?(?:[x×](?= |[a-z]{2}))?,? ?(\D+)$/i;
const COUNT_LAST = /^(\D+?)(?:[:,]? [x×]? ?[([]?|[:,])(\d{1,5})[)\]]?$/i;
const HEADING = /^((deck|lands?|main ?(deck|board)|about):?( \(\d+\))?|name .*)$/i;
/** A comment is skipped, unless it says that the cards below are not in the deck. */
const COMMENT = /^($|(#|\/\/)(?!.*(sideboard|maybeboard)))/i;

function countsInList(lines: readonly string[]): [name: string, count: number][] {
  return lines
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter((line) => !COMMENT.test(line) && !HEADING.test(line))
    .flatMap((line) => line.split(/(?<=[a-z]), ?(?=\d+x? [a-z])/i))
    .map((line) => {
      const card = line.length > LIMITS.name ? line : line.replace(SITE_NOTES, '');
      const [, before, after] = COUNT_FIRST.exec(card) ?? [];
      if (after !== undefined) return [after, Number(before)];
      const [, name = card, count = 1] = card.length > LIMITS.name ? [] : (COUNT_LAST.exec(card) ?? []);
      return [name, Number(count)];
    });
}

export function readDeck(typed: z.output<typeof deckField>, path: Path): Pile | Refusal {
  const lines = typeof typed === 'string' ? typed.split(/\r\n?|\n/) : typed;
  const counts = Array.isArray(lines) ? countsInList(lines) : Object.entries(lines);
  const kinds = allOrRefusal(counts, ([name, count]) => {
    const colour = colourOf(name);
    return colour
      ? { colour, count }
      : invalidAt(
          path,
          `${quoted(name)} is not a basic land or a colour. Use W, U, B, R, G or C, or their lands`,
        );
  });
  if (kinds instanceof Refusal) return kinds;
  const pile: Pile = {};
  for (const { colour, count } of kinds) pile[colour] = (pile[colour] ?? 0) + count;
  return sizeOf(pile) > MOST_CARDS ? invalidAt(path, `must hold at most ${MOST_CARDS} cards`) : pile;
}

import { z } from 'zod';
import { textField } from '../../core/fields.js';
import { invalidAt, type Path } from '../../core/parse.js';
import type { Refusal } from '../../core/refusal.js';
import { quoted } from '../../core/words.js';
import { colourOf, MOST_CARDS, type Pile, sizeOf } from './cards.js';
import { type Entry, type Heading, headingOf, isRemark, readLine } from './deck-line.js';
import { readRow, readTable } from './deck-rows.js';

export const deckField = z
  .union([
    z.record(z.string(), z.int().min(0).max(MOST_CARDS)),
    z.array(textField).max(MOST_CARDS),
    textField.or(z.literal('')),
  ])
  .describe('Counts by colour, such as {B: 4}, or a pasted list with a line like "4 Swamp" for each kind.');

const isCard = ({ name }: Entry): boolean => colourOf(name) !== undefined;

const tidied = (line: string): string => line.trim().replace(/\s+/g, ' ');

function entriesOn(line: string): Entry[] {
  const entries = tidied(line)
    .split(/(?<=[a-z]), ?(?=\d+x? [a-z])/i)
    .map(readLine);
  const row = entries.every(isCard) ? undefined : readRow(line);
  return row ? [row] : entries;
}

/** The cards of a list, each marked if it stands in a section that is not the deck. */
function inSections(lines: readonly (Entry | string)[]): Entry[] {
  const entries: Entry[] = [];
  let section: Heading = 'deck';
  let hasCards = false;
  for (const line of lines) {
    const heading = typeof line === 'string' ? headingOf(line) : undefined;
    if (heading) {
      if (heading !== 'type' || hasCards) [section, hasCards] = [heading, false];
    } else if (typeof line === 'string' && isRemark(tidied(line))) {
      if (section === 'leader' && hasCards && line.trim() === '') section = 'deck';
    } else {
      const aside = section === 'aside' || section === 'leader';
      for (const entry of typeof line === 'string' ? entriesOn(line) : [line])
        entries.push(aside ? { ...entry, aside } : entry);
      hasCards = true;
    }
  }
  return entries;
}

function entriesIn(lines: readonly string[]): Entry[] {
  const table = readTable(lines);
  if (!table) return inSections(lines);
  // Above a header, only what counts out cards is more than a title.
  const above = table.above.filter((line) => /\d/.test(line) && entriesOn(line).every(isCard));
  return inSections([...above, ...table.rows]);
}

export function readDeck(typed: z.output<typeof deckField>, path: Path): Pile | Refusal {
  const lines = typeof typed === 'string' ? typed.split(/\r\n?|\n/) : typed;
  const entries: Entry[] = Array.isArray(lines)
    ? entriesIn(lines)
    : Object.entries(lines).map(([name, count]) => ({ name, count }));
  const inDeck = entries.filter(({ aside }) => !aside);
  if (inDeck.length === 0 && entries.length > 0)
    return invalidAt(path, 'has no card outside its sideboard. Put the line "Deck" above those that count');

  const pile: Pile = {};
  for (const { name, count } of inDeck) {
    if (Number.isNaN(count))
      return invalidAt(path, `the row ${quoted(name)} needs a whole number as its count`);
    const colour = colourOf(name);
    if (!colour)
      return invalidAt(
        path,
        `${quoted(name)} is not a basic land or a colour. Use W, U, B, R, G or C, or their lands, as in "4 Swamp" or under the columns Count and Name`,
      );
    pile[colour] = (pile[colour] ?? 0) + count;
  }
  return sizeOf(pile) > MOST_CARDS ? invalidAt(path, `must hold at most ${MOST_CARDS} cards`) : pile;
}

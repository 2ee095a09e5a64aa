import { sheetOf } from '../../core/sheet.js';
import type { Reading } from '../../core/game.js';
import type { Table } from '../../core/table.js';
import { cardsReleased, cardsReturned, roundClosed } from './events.js';
import type { Casting } from './flow.js';
import { changeLife } from './life.js';
import { type Mage, mageOf } from './mage.js';

const mageIn = ({ state }: Reading, { character }: Casting): Mage => mageOf(sheetOf(state, character));

export const holdsCards = (reading: Reading, casting: Casting): boolean =>
  mageIn(reading, casting).kept.length > 0;

/** Fresh cards go back to their deck, and what permanents made vanishes without burning. */
export function closeRound(table: Table, casting: Casting): void {
  const { character } = casting;
  const { hand, floating } = mageIn(table, casting);
  table.record(roundClosed, { character, vanished: floating });
  if (hand.length > 0) table.record(cardsReturned, { character, cards: hand });
}

export function burn(table: Table, casting: Casting): void {
  changeLife(
    table,
    sheetOf(table.state, casting.character),
    -mageIn(table, casting).kept.length,
    'mana burn',
  );
}

export function discardKept(table: Table, casting: Casting): void {
  const { kept } = mageIn(table, casting);
  if (kept.length > 0) table.record(cardsReleased, { character: casting.character, cards: kept });
}

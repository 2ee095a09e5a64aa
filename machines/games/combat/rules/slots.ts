import { sheetOf } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { screenOf } from '../../../core/veil.js';
import { slotsCounted } from '../events/round.js';

/** Has `tell` record an event with a combatant's slots. A veiled one's are 0 there, and follow in secret. */
export function tellSlots(
  table: Table,
  character: string,
  reactionSlots: number,
  tell: (reactionSlots: number) => void,
): void {
  const sheet = sheetOf(table.state, character);
  tell(sheet.veiled ? 0 : reactionSlots);
  if (sheet.veiled) table.record(slotsCounted, { character, reactionSlots }, screenOf(sheet));
}

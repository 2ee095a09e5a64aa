import { type Audience, maySee, type Seat } from './seat.js';
import type { Roster, Sheet } from './sheet.js';

/**
 * Who may know how a character works: its numbers, and the moves and rolls that would show them. The table knows of a
 * veiled one, as it does not of a hidden one, but this is kept from it all the same.
 */
export function screenOf(sheet: Roster['characters'][string] | undefined): Audience | undefined {
  return sheet && (sheet.hidden || sheet.veiled) ? { characters: [sheet.id] } : undefined;
}

export const seesThrough = (seat: Seat, sheet: Roster['characters'][string] | undefined): boolean =>
  maySee(seat, screenOf(sheet));

/** A sheet as the rules hold it. A veiled one has its alias for a name, so that no rule can let the true one slip. */
export function inPlay(sheet: Sheet): Sheet {
  return sheet.veiled ? { ...sheet, name: sheet.alias ?? sheet.name, trueName: sheet.name } : sheet;
}

/** The same sheet as the GM wrote it. */
export function asEntered(sheet: Sheet): Sheet {
  if (sheet.trueName === undefined) return sheet;
  const { trueName: name, ...rest } = sheet;
  return { ...rest, name };
}

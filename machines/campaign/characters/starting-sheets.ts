import type { Fields, Proposal } from '../../core/command.js';
import { idField } from '../../core/fields.js';
import type { Moment } from '../../core/game.js';
import { notFound, Refusal } from '../../core/refusal.js';
import type { Sheet } from '../../core/sheet.js';
import { quoted, whatWouldWork } from '../../core/words.js';
import { startingSheetsOf } from '../../games/moves/pack/sheets.js';
import { amountsOn } from '../state/names-in-play.js';
import { newSheet, type WholeEntry } from '../state/sheets.js';
import { scaleFields } from './scale-fields.js';
import { withChanges } from './written.js';

export const startingSheetField = idField
  .optional()
  .describe("One of the packs' `startingSheets`. The other fields go on top of it.");

/** The entry that a starting sheet makes, with these changes. */
export function startingFrom(moment: Moment, id: string, changes: Fields): WholeEntry | Refusal {
  const all = startingSheetsOf(moment);
  const start = all.find((one) => one.id === id);
  if (start) return withChanges({ name: start.name, ...start.sheet }, changes);
  const help = whatWouldWork(
    id,
    all.map((one) => one.id),
  );
  return notFound(`No pack in play has the starting sheet ${quoted(id)}. ${help}`);
}

/** The offer of a blank sheet once more for each starting sheet, with that sheet's numbers in its form. */
export function offersOfStartingSheets(moment: Moment, blank: Proposal): Proposal[] {
  return startingSheetsOf(moment).map(({ id, name, text }): Proposal => {
    const sheet = (): Sheet | undefined => {
      const entry = startingFrom(moment, id, {});
      const made = entry instanceof Refusal ? entry : newSheet(moment, { ...entry, id });
      return made instanceof Refusal ? undefined : made;
    };
    return {
      ...blank,
      title: `${blank.title}: ${name}`,
      fixed: { startingSheet: id },
      about: () => (text === undefined ? {} : { description: text }),
      present: () => ({ ...sheet(), name: undefined, ...amountsOn(moment, sheet()) }),
      narrow: () => ({ ...blank.narrow?.(), ...scaleFields(moment, { start: sheet() }) }),
    };
  });
}

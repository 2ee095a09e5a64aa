import type { NameOf } from '../../../core/event.js';
import { idField } from '../../../core/fields.js';
import type { Game, Reading } from '../../../core/game.js';
import { own, sortedValues } from '../../../core/records.js';
import { firstRefusal, type Verdict } from '../../../core/refusal.js';
import { type EntryContext, type Sheet, sheetOf } from '../../../core/sheet.js';
import type { Table } from '../../../core/table.js';
import { type MoveFlow, targetsOf } from './flow.js';

export const againstField = idField
  .optional()
  .describe('It counts only for a roll that is aimed at this character, who must not be hidden.')
  .meta({ title: 'Only against' });

/** A bonus that may be kept for one character. */
interface Aimed {
  against?: string;
}

export const isAimedRight = ({ against }: Aimed, flow: MoveFlow): boolean =>
  against === undefined || targetsOf(flow).includes(against);

export const againstText = ({ against }: Aimed, nameOf: NameOf): string =>
  against === undefined ? '' : ` against ${nameOf(against)}`;

/** A veiled character's name in play is its alias. */
export const namesIn =
  ({ state }: Reading): NameOf =>
  (character) =>
    own(state.characters, character)?.name ?? character;

/** Bonuses that are written onto a sheet may name only those whom their effect could. */
export function checkEntered(type: string, entered: readonly Aimed[], context: EntryContext): Verdict {
  return firstRefusal(entered, (bonus) =>
    bonus.against === undefined ? undefined : context.checkEffects([{ ...bonus, type }], [type]),
  );
}

/** The rest mean nothing on a copy of the sheet, or in another campaign. */
export const againstAnyone = <Bonus extends Aimed>(held: readonly Bonus[] | undefined): Bonus[] | undefined =>
  held?.filter(({ against }) => against === undefined);

/**
 * Ends the bonuses against someone who is removed or hidden, just before that happens. So no sheet ever names a hidden
 * character, and neither a roll nor a removal can give one away later.
 */
export function endingOutOfSight(
  end: (table: Table, holder: Sheet, against: string, reason: string) => void,
): Pick<Game, 'release' | 'conceal'> {
  const endAll = (why: string) => (table: Table, against: string) => {
    const reason = `${sheetOf(table.state, against).name} ${why}`;
    for (const holder of sortedValues(table.state.characters)) end(table, holder, against, reason);
  };
  return { release: endAll('is gone'), conceal: endAll('is out of sight') };
}

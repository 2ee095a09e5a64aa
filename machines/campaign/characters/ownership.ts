import type { Fields, Narrowing } from '../../core/command.js';
import type { Moment } from '../../core/game.js';
import { sameJson } from '../../core/records.js';
import { forbidden, type Verdict } from '../../core/refusal.js';
import { refuseOwnSheet } from '../../core/room.js';
import type { Sheet } from '../../core/sheet.js';
import { effectListsIn, writtenOut } from './written.js';

/** Where a character stands, and who knows of them. */
const THE_GMS = ['side', 'group', 'hidden', 'veiled', 'alias'] as const;

export const WITHOUT_THE_GMS: Narrowing = Object.fromEntries(THE_GMS.map((field) => [field, undefined]));

/** A player may send these fields as they stand, so that a whole sheet can be sent back. */
export function refuseTheGms({ seat }: Moment, standing: Partial<Sheet>, entry: Fields): Verdict {
  if (seat.role === 'gm') return undefined;
  const field = THE_GMS.find((key) => entry[key] !== undefined && entry[key] !== (standing[key] ?? false));
  return field && forbidden(`Only a GM can set "${field}" on a sheet. Leave it out.`);
}

/** Effects can land on anyone, and their conditions can read any sheet, so none takes hold unless a GM has seen it. */
function refuseNewEffects(before: Sheet, after: Sheet): Verdict {
  const ruled = effectListsIn([before, writtenOut(before)]);
  const isRuled = (effects: unknown[]): boolean =>
    effects.length === 0 || ruled.some((other) => sameJson(effects, other));
  return effectListsIn(after).every(isRuled)
    ? undefined
    : forbidden(
        'Only a GM can write the effects of a spell or an item. Leave them out, and the GM is asked when it is used.',
      );
}

/** What is asked of a player's change to their own sheet, and not of a GM's. */
export function refusePlayersChange(moment: Moment, before: Sheet, after: Sheet): Verdict {
  if (moment.seat.role === 'gm' || sameJson(before, after)) return undefined;
  return refuseOwnSheet(moment, before, after) ?? refuseNewEffects(before, after);
}

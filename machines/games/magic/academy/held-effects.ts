import type { Effect } from '../../../core/effect.js';
import { firstRefusal, type Verdict } from '../../../core/refusal.js';
import type { EntryContext } from '../../../core/sheet.js';

/** Checks the effects of everything in some lists of a sheet's entry, which are given by their fields. */
export function checkHeldEffects(
  context: EntryContext,
  lists: Record<string, readonly { effects?: Effect[] }[] | undefined>,
): Verdict {
  return firstRefusal(Object.entries(lists), ([field, things = []]) =>
    firstRefusal(things, ({ effects = [] }, index) =>
      context.checkEffects(effects, [field, index, 'effects']),
    ),
  );
}

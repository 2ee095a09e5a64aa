import { z } from 'zod';
import { type Counted, inFittingOrder, leastOf, scaleOf } from '../../common/scale.js';
import type { Narrowing } from '../../core/command.js';
import { bonusField, countField, OFTEN, recordOf } from '../../core/fields.js';
import type { Moment } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { mapValues } from '../../core/records.js';
import type { Sheet } from '../../core/sheet.js';
import { titled } from '../../core/words.js';
import { amountsOn } from '../state/names-in-play.js';

/**
 * A sheet's attributes and resources as a form asks for them, each within its bounds. The form for a newcomer also says
 * what each starts at: its default, or what the sheet `start` has.
 */
export function scaleFields(moment: Moment, newcomer?: { start?: Sheet }): Narrowing {
  if (!newcomer?.start && inFittingOrder(moment.rules.scalesOf(moment)).length === 0)
    return { resources: recordOf(countField).optional() };
  const amounts = amountsOn(moment, newcomer?.start);
  const fieldsOf = (part: Counted): z.ZodRawShape =>
    mapValues(amounts[part], (amount, name) => {
      const scale = scaleOf(moment, part, name);
      // One that is worked out depends on the rest of the form.
      const most = typeof scale.max === 'number' ? scale.max : LIMITS.number;
      const words = { title: scale.title ?? titled(name), ...(newcomer && { default: amount }), ...OFTEN };
      return z.int().min(leastOf(part, scale)).max(most).optional().meta(words);
    });
  return {
    attributes: z.object(fieldsOf('attributes')).catchall(bonusField).optional(),
    resources: z.object(fieldsOf('resources')).catchall(countField).optional(),
  };
}

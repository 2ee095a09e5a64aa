import { z } from 'zod';
import { bonusField } from '../core/fields.js';
import { defineSheetPart, type Sheet } from '../core/sheet.js';

const purchasedSchema = z
  .strictObject({
    mainIntents: z.int().min(0).max(10),
    reactionSlots: z.int().min(0).max(10),
    clashBonus: bonusField,
    winsTies: z.boolean(),
    trackShift: z.int().min(-2).max(2).describe('-1 makes each Main Intent a track faster.'),
  })
  .partial();
type Budget = Required<z.output<typeof purchasedSchema>>;

declare module '../core/sheet.js' {
  interface Sheet {
    /** Purchased rules that change the baseline of a round. */
    combat?: Partial<Budget>;
  }
}

export function budgetOf({ combat = {} }: Sheet): Budget {
  const { mainIntents = 1, reactionSlots = 1, clashBonus = 0, winsTies = false, trackShift = 0 } = combat;
  return { mainIntents, reactionSlots, clashBonus, winsTies, trackShift };
}

export const budgetPart = defineSheetPart({
  entry: { combat: purchasedSchema.optional().describe("Purchased rules that change a round's budget.") },
  kept: { combat: purchasedSchema.optional() },
  enter: (sheet, { combat }) => (combat ? { ...sheet, combat: { ...sheet.combat, ...combat } } : sheet),
});

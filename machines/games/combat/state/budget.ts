import { z } from 'zod';
import { bonusField } from '../../../core/fields.js';
import { LIMITS } from '../../../core/limits.js';
import type { SheetNumber } from '../../../core/sheet-number.js';
import { titled } from '../../../core/words.js';
import { defineSheetPart, type Sheet } from '../../../core/sheet.js';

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

declare module '../../../core/sheet.js' {
  interface Sheet {
    /** Purchased rules that change the baseline of a round. */
    combat?: Partial<Budget>;
    proficiency?: number;
  }
}

export function budgetOf({ combat = {} }: Sheet): Budget {
  const { mainIntents = 1, reactionSlots = 1, clashBonus = 0, winsTies = false, trackShift = 0 } = combat;
  return { mainIntents, reactionSlots, clashBonus, winsTies, trackShift };
}

export const budgetPart = defineSheetPart({
  entry: {
    combat: purchasedSchema
      .optional()
      .describe("Purchased rules that change a round's budget.")
      .meta({ title: 'In combat' }),
  },
  kept: { combat: purchasedSchema.optional() },
  enter: (sheet, { combat }) => (combat ? { ...sheet, combat: { ...sheet.combat, ...combat } } : sheet),
});

export const proficiencyPart = defineSheetPart({
  entry: { proficiency: bonusField.optional() },
  kept: { proficiency: z.int() },
  blank: () => ({ proficiency: 2 }),
  enter: (sheet, { proficiency = sheet.proficiency }) => ({ ...sheet, proficiency }),
});

export const combatNumbers: SheetNumber[] = [
  { path: 'proficiency', title: 'Proficiency', of: (sheet) => sheet.proficiency, least: -LIMITS.number },
  ...(['mainIntents', 'reactionSlots', 'clashBonus', 'trackShift'] as const).map((key): SheetNumber => {
    const { minValue, maxValue } = purchasedSchema.shape[key].unwrap();
    return {
      path: `combat.${key}`,
      title: titled(key),
      of: (sheet) => budgetOf(sheet)[key],
      least: minValue ?? undefined,
      most: maxValue ?? undefined,
    };
  }),
];

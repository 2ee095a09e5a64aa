import { z } from 'zod';
import { bonusField, countField, listOf, OFTEN, type Parsed, recordOf } from '../core/fields.js';
import { invalidAt } from '../core/parse.js';
import { defineSetting } from '../core/setting.js';
import { defineSheetPart } from '../core/sheet.js';
import { markSchema } from './mark.js';
import { atWoundLimit } from './wounds.js';

/** What most games count on a character. */
export const commonSheet = {
  resources: z.record(z.string(), z.int()),
  maxResources: z
    .record(z.string(), z.int())
    .optional()
    .describe('The most that this character can hold, of each resource that a pack gives a `max`.'),
  wounds: z.int(),
  maxWounds: z.int().optional(),
  down: z.boolean(),
  damage: z.int(),
  armor: z.int(),
  conditions: z.array(markSchema),
};

declare module '../core/sheet.js' {
  interface Sheet extends Parsed<typeof commonSheet> {}
}

export const UNHARMED = { resources: {}, wounds: 0, down: false, damage: 1, armor: 0, conditions: [] };

export const playersEditSheets = defineSetting(
  'playersEditSheets',
  z.boolean().meta({ title: 'Players edit their own sheets' }),
  false,
);

export const commonPart = defineSheetPart({
  entry: {
    resources: recordOf(bonusField).optional().meta(OFTEN),
    wounds: countField.optional().meta(OFTEN),
    maxWounds: countField
      .min(1)
      .nullable()
      .optional()
      .describe('Reaching it puts the character down; null for no limit.')
      .meta({ title: 'Wound limit', ...OFTEN }),
    down: z.boolean().optional(),
    damage: countField.optional(),
    armor: countField.optional(),
    conditions: listOf(markSchema).optional(),
  },
  kept: commonSheet,
  written: (sheet) => ({ down: sheet.down === atWoundLimit(sheet) ? undefined : sheet.down }),
  enter(sheet, entry) {
    const { wounds = sheet.wounds, damage = sheet.damage, armor = sheet.armor } = entry;
    const maxWounds = entry.maxWounds === undefined ? sheet.maxWounds : (entry.maxWounds ?? undefined);
    if (wounds > (maxWounds ?? Infinity))
      return invalidAt(['wounds'], `${wounds} is more than maxWounds allows`);
    const downOtherwise = sheet.down && !atWoundLimit(sheet);
    return {
      ...sheet,
      ...{ wounds, maxWounds, damage, armor },
      conditions: entry.conditions ?? sheet.conditions,
      resources: { ...sheet.resources, ...entry.resources },
      down: entry.down ?? (downOtherwise || atWoundLimit({ wounds, maxWounds })),
    };
  },
});

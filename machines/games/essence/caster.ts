import { z } from 'zod';
import { effectSchema, effectsField } from '../../core/effect.js';
import { idField, listOf, nameField, textField } from '../../core/fields.js';
import { invalidAt } from '../../core/parse.js';
import { firstRefusal } from '../../core/refusal.js';
import { defineSheetPart, type Sheet } from '../../core/sheet.js';
import { freshId } from '../../core/words.js';

/** The heading of this game's actions. */
export const ESSENCE_GROUP = 'Essence';

export const MOST_ESSENCE = 6;

const essenceField = z.int().min(0).max(MOST_ESSENCE);

const spellFields = {
  name: nameField,
  type: z.enum(['commandAbility', 'incantation', 'uniqueAction']),
  cost: essenceField,
  criteria: textField
    .optional()
    .describe('When an Incantation may be cast. Casting it asserts that they are met.'),
};

const spellSchema = z.strictObject({
  id: idField,
  ...spellFields,
  effects: z.array(effectSchema).optional(),
});
export type Spell = z.output<typeof spellSchema>;

const profile = {
  spellcaster: z
    .int()
    .min(1)
    .max(6)
    .optional()
    .describe('The X of Spellcaster X. Without it, the warrior casts nothing.'),
  commandRange: z.number().min(0).optional().describe('Without it, distance is no bar.'),
};

const keptSchema = z.strictObject({
  ...profile,
  character: z.boolean().describe('The Character battlefield role.'),
  broken: z.boolean(),
  pool: z.int(),
  spells: z.array(spellSchema),
});
export type Warrior = z.output<typeof keptSchema>;

declare module '../../core/sheet.js' {
  interface Sheet {
    essence?: Warrior;
  }
}

const ORDINARY: Warrior = { character: false, broken: false, pool: 0, spells: [] };

/** Anyone can fight in a battle; a sheet without this game's part is an ordinary warrior's. */
export const warriorOf = (sheet: Sheet): Warrior => sheet.essence ?? ORDINARY;

export const isCaster = (sheet: Sheet): boolean => sheet.essence?.spellcaster !== undefined;

const entrySchema = z.strictObject({
  ...profile,
  character: z
    .boolean()
    .optional()
    .describe('The Character battlefield role.')
    .meta({ title: 'Is a Character' }),
  broken: z.boolean().optional(),
  pool: essenceField.optional(),
  spells: listOf(
    z.strictObject({ id: idField.optional(), ...spellFields, effects: effectsField.optional() }),
  ).optional(),
});

export const warriorPart = defineSheetPart({
  entry: {
    essence: entrySchema
      .optional()
      .describe('Makes the character a warrior of the Essence game.')
      .meta({ title: 'Essence warrior' }),
  },
  kept: { essence: keptSchema.optional() },
  standsAlone: ({ essence }) => essence !== undefined,
  enter(sheet, { essence: entry }, context) {
    if (!entry) return sheet;
    const spells = entry.spells?.map((spell, index) => ({
      ...spell,
      id: spell.id ?? freshId(spell.name, `spell-${index + 1}`, () => false),
    }));
    const refusal = firstRefusal(spells ?? [], ({ id, effects = [] }, index) => {
      const path = ['essence', 'spells', index];
      const twice = spells?.findIndex((other) => other.id === id) !== index;
      return twice
        ? invalidAt([...path, 'id'], `"${id}" is used twice`)
        : context.checkEffects(effects, [...path, 'effects']);
    });
    const before = warriorOf(sheet);
    return refusal ?? { ...sheet, essence: { ...before, ...entry, spells: spells ?? before.spells } };
  },
});

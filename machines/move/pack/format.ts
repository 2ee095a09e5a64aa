import { z } from 'zod';
import { conditionSchema, provisos } from '../../core/condition.js';
import { effectsField } from '../../core/effect.js';
import { bonusField, idField, keyField, listOf, nameField, recordOf, textField } from '../../core/fields.js';
import { untilSchema } from '../../core/mark.js';
import { REFERENCE } from '../../core/reference.js';
import { bandSchema, STANDARD_BANDS } from './band.js';
import { edgeSchema, formulaField, NO_ROLL } from './dice.js';
import { fieldsSchema } from './field.js';

const effects = effectsField.default([]);

const optionSchema = z.strictObject({
  id: idField,
  title: nameField,
  text: textField.optional(),
  ...provisos,
  fields: fieldsSchema.default({}),
  open: z.boolean().default(false).describe('The GM, who offers or picks it, may write effects for it.'),
  effects,
});
export type Option = z.output<typeof optionSchema>;

const everyAsk = { id: idField, title: nameField, ...provisos };

const picking = {
  ...everyAsk,
  count: z.int().min(1).default(1).describe('How many different options are picked.'),
  options: listOf(optionSchema).min(1),
  mayIgnore: conditionSchema
    .optional()
    .describe('While it holds, a pick that does no harm may be made to do nothing.'),
};

const askSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('choose'), by: z.enum(['player', 'gm']).default('player'), ...picking }),
  z.strictObject({
    type: z.literal('offer'),
    offer: z.int().min(1).describe('How many options the GM puts to the player.'),
    orMore: z.boolean().default(false),
    ...picking,
  }),
  z.strictObject({ type: z.literal('answer'), ...everyAsk, fields: fieldsSchema.default({}) }),
  z.strictObject({
    type: z.literal('hard-move'),
    ...everyAsk,
    id: idField.default('hard-move'),
    title: nameField.default('Make a Hard Move'),
  }),
]);
export type Ask = z.output<typeof askSchema>;
export type Picking = Extract<Ask, { options: unknown }>;

const outcomeSchema = z.strictObject({
  text: textField,
  shared: z.boolean().default(false).describe('Effects without a `to` reach every helper too.'),
  effects,
  asks: listOf(askSchema).default([]),
  finally: effects.describe('Applied once every ask is answered.'),
});
export type Outcome = z.output<typeof outcomeSchema>;

const demand = { that: conditionSchema, otherwise: textField.optional(), ...provisos };
const requirementSchema = z.strictObject(demand);
export type Requirement = z.output<typeof requirementSchema>;

const amountField = z
  .union([bonusField, z.string().regex(REFERENCE, { error: 'must be a number, or a reference to one' })])
  .describe('A number or a reference. A list counts its items, and a flag counts 1.');

const sway = {
  value: amountField.default(0),
  times: bonusField.default(1).describe('What `value` is multiplied by; -1 takes it off.'),
  advantage: z.boolean().default(false),
  disadvantage: z.boolean().default(false),
};

const termSchema = z.strictObject({ reason: nameField, ...sway, ...provisos });

/** Something that tips a roll, for as long as its provisos hold. */
export type Term = z.output<typeof termSchema>;

const helperSchema = z.strictObject({
  role: idField,
  title: nameField,
  text: textField.optional(),
  for: idField.optional().describe('The role that a helper must have on their sheet.'),
  requires: listOf(requirementSchema).default([]).describe('Here `$actor` is the helper.'),
  ...sway,
  pays: z.boolean().default(false).describe('The helper is the `$payer`.'),
});
export type Helper = z.output<typeof helperSchema>;

/** What a pack says for all its moves, and a move may say otherwise. */
const rolling = {
  dice: formulaField(NO_ROLL).optional().describe('By default 2d6.'),
  advantage: edgeSchema
    .optional()
    .describe("`keepBest`, `rollTwice`, other dice, or a number to add. By default the campaign's setting."),
  disadvantage: edgeSchema.optional().describe('The same. By default the opposite of `advantage`.'),
  cap: z
    .strictObject({ min: bonusField.optional(), max: bonusField.optional() })
    .optional()
    .describe('The bounds of all modifiers together.'),
};

const bandsField = listOf(bandSchema).min(1);

const moveSchema = z.strictObject({
  id: idField,
  name: nameField,
  trigger: textField.optional().describe('What in the story sets it off.'),
  deed: textField.optional().describe('What the character does, as it follows their name in a sentence.'),
  for: idField.optional().describe('The role that a character must have; by default anyone may.'),
  attributes: listOf(keyField)
    .default([])
    .describe('What is added to the dice. With several, the player names one.'),
  ...rolling,
  bands: bandsField.optional().describe("In place of the pack's."),
  modifiers: listOf(termSchema).default([]).describe('What else tips the roll.'),
  defends: z.boolean().default(false).describe('In a fight, it answers an attack.'),
  declaration: fieldsSchema.default({}),
  recall: z
    .strictObject({ field: keyField, from: idField, byName: keyField.optional() })
    .optional()
    .describe('Lets a declaration name an entry of a list, and reuse how that was declared and ruled on.'),
  requires: listOf(requirementSchema).default([]),
  concerns: listOf(z.strictObject({ ...demand, binding: z.boolean().default(false) })).default([]),
  check: z
    .union([z.boolean(), conditionSchema])
    .default(false)
    .describe("When it waits for the GM's judgement."),
  ruling: fieldsSchema.default({}),
  afterCheck: effects.describe('Applied when the GM has ruled.'),
  helpers: listOf(helperSchema).default([]),
  flags: z.record(keyField, conditionSchema).default({}).describe('Worked out once, just before the roll.'),
  cost: effects.describe('Paid with the roll, in every band.'),
  outcomes: z.record(idField, outcomeSchema).optional().describe('One for each band.'),
  outcome: outcomeSchema.optional().describe('In place of `outcomes`, for a move with `dice: none`.'),
  always: effects.describe("Applied after any band's own effects."),
  finally: effects.describe('Applied last, in every band.'),
});
export type WrittenMove = z.output<typeof moveSchema>;

const additionSchema = z.strictObject({
  effects,
  options: z
    .record(idField, listOf(optionSchema))
    .default({})
    .describe('More options, by the id of the ask.'),
  asks: listOf(askSchema).default([]),
});

const alterationSchema = z.strictObject({
  id: idField,
  name: nameField,
  text: textField.optional(),
  alters: idField.describe('A move of this pack or of another.'),
  for: idField.optional().describe('The role of those for whom it is altered; by default everyone.'),
  when: conditionSchema.optional(),
  attribute: keyField.optional().describe("Rolled with in place of the move's own."),
  modifiers: listOf(termSchema).default([]),
  outcomes: z.record(idField, additionSchema).default({}).describe('What is added, by band.'),
});
export type Alteration = z.output<typeof alterationSchema>;

const resourceSchema = z.strictObject({
  title: nameField.optional(),
  until: untilSchema
    .exclude(['action', 'cleared'])
    .optional()
    .describe('What is left of it is lost when this ends.'),
  whenEmpty: effects.describe('Applied to a character who runs out of it.'),
});
export type Resource = z.output<typeof resourceSchema>;

export const packSchema = z.strictObject({
  $schema: z.string().optional().describe('For editors.'),
  id: idField,
  version: z.int().min(1).max(1_000_000),
  name: nameField,
  attributes: listOf(keyField).default([]).describe('Those that the GM may correct a roll to.'),
  resources: recordOf(resourceSchema).default({}).describe('Those that it counts on a sheet.'),
  ...rolling,
  bands: bandsField.default(STANDARD_BANDS),
  everyMove: z.strictObject({ declaration: fieldsSchema.default({}) }).prefault({}),
  moves: listOf(moveSchema).default([]),
  alterations: listOf(alterationSchema).default([]).describe('Moves that change how another is played.'),
});
export type WrittenPack = z.output<typeof packSchema>;

import { z } from 'zod';
import { conditionSchema, provisos } from '../../core/condition.js';
import { effectsField } from '../../core/effect.js';
import { idField, keyField, listOf, nameField, textField } from '../../core/fields.js';
import { bandSchema, STANDARD_BANDS } from './band.js';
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

const helperSchema = z.strictObject({
  role: idField,
  title: nameField,
  text: textField.optional(),
  for: idField.optional().describe('The role that a helper must have on their sheet.'),
  requires: listOf(requirementSchema).default([]).describe('Here `$actor` is the helper.'),
  advantage: z.boolean().default(false),
  pays: z.boolean().default(false).describe('The helper is the `$payer`.'),
});
export type Helper = z.output<typeof helperSchema>;

const moveSchema = z.strictObject({
  id: idField,
  name: nameField,
  trigger: textField.optional().describe('What in the story sets it off.'),
  deed: textField.optional().describe('What the character does, as it follows their name in a sentence.'),
  for: idField.optional().describe('The role that a character must have; by default anyone may.'),
  attributes: listOf(keyField)
    .min(1)
    .describe('What is added to the dice. With several, the player names one.'),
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
  outcomes: z.record(idField, outcomeSchema),
  always: effects.describe("Applied after any band's own effects."),
  finally: effects.describe('Applied last, in every band.'),
});
export type WrittenMove = z.output<typeof moveSchema>;

export const packSchema = z.strictObject({
  id: idField,
  version: z.int().min(1).max(1_000_000),
  name: nameField,
  attributes: listOf(keyField).default([]).describe('Those that the GM may correct a roll to.'),
  bands: listOf(bandSchema).min(1).default(STANDARD_BANDS),
  everyMove: z.strictObject({ declaration: fieldsSchema.default({}) }).prefault({}),
  moves: listOf(moveSchema).min(1),
});
export type WrittenPack = z.output<typeof packSchema>;

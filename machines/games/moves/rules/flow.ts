import { z } from 'zod';
import { defenceSchema } from '../core/defence.js';
import { sourceSchema } from '../core/dice.js';
import { effectSchema } from '../core/effect.js';
import { bonusField, idField, nameField } from '../core/fields.js';
import { commonFlow } from '../core/flow.js';

export const valuesField = z.record(z.string(), z.unknown());

export const modifierSchema = z.strictObject({ value: bonusField, reason: nameField });
export type Modifier = z.output<typeof modifierSchema>;

/** An option as someone named it, with the fields that it asks for. */
export const pickSchema = z.strictObject({
  id: idField,
  title: z.string(),
  values: valuesField,
  ignored: z.boolean().optional(),
});
export type Picked = z.output<typeof pickSchema>;

export const concernSchema = z.strictObject({
  text: z.string(),
  binding: z.boolean().describe('The GM cannot pass the declaration as stable.'),
});
export type Concern = z.output<typeof concernSchema>;

const packVersionSchema = z.strictObject({ id: idField, version: z.int() });

export const pinned = {
  pack: packVersionSchema,
  alteredBy: z.array(packVersionSchema).optional().describe('The packs that alter the move.'),
};

export const declared = {
  deed: z.string().describe('What the character does, as it follows their name in a sentence.'),
  attribute: z.string().optional(),
  declaration: valuesField,
  recalled: z
    .strictObject({ id: z.string(), ruling: valuesField.optional() })
    .optional()
    .describe('What was done before, if the declaration names it.'),
};

export const hostedSchema = z.strictObject({
  flow: idField,
  intent: idField,
  attacked: z.boolean().describe('There is an attack for it to soften.'),
  ruling: valuesField.optional().describe("The GM's ruling from the intent's assessment."),
});

export const rolled = {
  dice: z.array(z.int()),
  kept: z.array(z.int()),
  modifiers: z.array(z.strictObject({ value: z.int(), reason: z.string() })),
  total: z.int(),
  band: z.string(),
  source: sourceSchema,
  flags: z.array(z.string()).describe("The move's flags that held at the roll, such as `pushing`."),
};

export const moveFlowSchema = z.strictObject({
  ...commonFlow,
  kind: z.literal('move'),
  move: idField,
  name: z.string(),
  ...pinned,
  character: idField,
  target: idField.optional(),
  within: hostedSchema.optional().describe('The fight that waits for it.'),
  ...declared,
  concerns: z.array(concernSchema),
  judged: z.boolean().optional().describe('The GM has checked it, so it never again passes by itself.'),
  stable: z.boolean().optional(),
  unstable: z.string().optional().describe('What the GM said is unstable.'),
  ruling: valuesField.optional(),
  helpers: z.array(z.strictObject({ character: idField, role: idField })),
  modifiers: z.array(modifierSchema),
  advantage: z.boolean(),
  disadvantage: z.boolean(),
  roll: z.strictObject(rolled).optional(),
  offered: z.array(pickSchema).optional(),
  prepared: z
    .record(z.string(), z.array(effectSchema))
    .optional()
    .describe("The GM's effects for offered options."),
  picked: z.array(pickSchema),
  answers: z.record(z.string(), valuesField),
  defence: defenceSchema.optional(),
});
export type MoveFlow = z.output<typeof moveFlowSchema>;

declare module '../core/flow.js' {
  interface Flows {
    move: MoveFlow;
  }
}

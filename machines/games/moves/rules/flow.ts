import { z } from 'zod';
import { defenceSchema, raisedSchema } from '../../../common/defence.js';
import { sourceSchema } from '../../../core/dice.js';
import { effectSchema } from '../../../core/effect.js';
import { bonusField, idField, nameField } from '../../../core/fields.js';
import { commonFlow } from '../../../core/flow.js';
import { toneSchema } from '../pack/band.js';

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
  text: z.string().optional().describe("What the character does, in their player's words."),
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
  read: z
    .array(z.int())
    .optional()
    .describe(
      'For a move that reads `$roll.dice`: the faces that advantage or disadvantage did not set aside.',
    ),
  modifiers: z.array(z.strictObject({ value: z.int(), reason: z.string() })),
  total: z.int(),
  band: z.string(),
  tone: toneSchema.optional().describe('What the band means for whoever rolled. Older rolls have none.'),
  source: sourceSchema,
  flags: z.array(z.string()).describe("The move's flags that held at the roll, such as `pushing`."),
  thrown: z
    .string()
    .optional()
    .describe('For dice that are more than a sum: their formula, from which the audit works the total out.'),
  working: z.string().optional().describe('That formula with the faces that count in place of its dice.'),
  named: z.record(z.string(), z.array(z.int())).optional().describe('What the dice of each name show.'),
  pooled: z
    .literal(true)
    .optional()
    .describe('The modifiers said how many dice to throw, and are not added.'),
  given: valuesField.optional().describe('What the references in its dice and bands stood for.'),
  screened: z.literal(true).optional().describe('It read a hidden or veiled sheet, so only GMs see it.'),
};

export const moveFlowSchema = z.strictObject({
  ...commonFlow,
  kind: z.literal('move'),
  move: idField,
  name: z.string(),
  ...pinned,
  character: idField,
  target: idField.optional(),
  otherTargets: z.array(idField).optional().describe("Whom the GM's effects land on beside the target."),
  within: hostedSchema.optional().describe('The fight that waits for it.'),
  needsWord: z.string().optional().describe('Why the fight makes it wait for the GM.'),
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
  effects: z.array(effectSchema).optional().describe('What the GM ruled that a hit does. Only GMs see this.'),
  defences: z.array(raisedSchema).optional().describe('The defences against it. Only GMs see this.'),
});
export type MoveFlow = z.output<typeof moveFlowSchema>;

declare module '../../../core/flow.js' {
  interface Flows {
    move: MoveFlow;
  }
}

type Aim = Pick<MoveFlow, 'target' | 'otherTargets'>;

export function targetsOf({ target, otherTargets = [] }: Aim): string[] {
  return target === undefined ? [] : [target, ...otherTargets];
}

export function aimAt([target, ...others]: readonly string[]): Aim {
  return { target, otherTargets: others.length > 0 ? others : undefined };
}

/** A hidden helper cannot keep a role from a seat that does not know of them. It is then the later one's. */
export function inRoles(helpers: MoveFlow['helpers']): MoveFlow['helpers'] {
  return helpers.filter((helper) => helpers.findLast(({ role }) => role === helper.role) === helper);
}

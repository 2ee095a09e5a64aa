import { z } from 'zod';
import { untilSchema } from '../../../common/mark.js';
import { FULL } from '../../../common/scale.js';
import { conditionSchema } from '../../../core/condition.js';
import { effectsField } from '../../../core/effect.js';
import {
  bonusField,
  idField,
  keyField,
  listOf,
  nameField,
  recordOf,
  textField,
} from '../../../core/fields.js';
import { bandSchema, STANDARD_BANDS } from './band.js';
import { diceText, edgeSchema, NO_ROLL } from './dice.js';
import { fieldsSchema } from './field.js';

const effects = effectsField.default([]);

const id = idField.describe('In kebab-case. Commands and the log name it by this.');
const title = nameField.describe('What the table reads.');
const text = textField.optional().describe('More words about it.');
const provisos = {
  when: conditionSchema.optional().describe('It applies only if this holds.'),
  unless: conditionSchema.optional().describe('It applies only if this does not hold.'),
};

const expression = z.string();
const numberOrExpression = z.union([bonusField, expression]);

const optionSchema = z
  .strictObject({
    id,
    title,
    text,
    ...provisos,
    fields: fieldsSchema.default({}).describe('What is filled in with it, as `$option`.'),
    open: z.boolean().default(false).describe('The GM, who offers or picks it, may write effects for it.'),
    effects: effects.describe('Applied when it is picked.'),
  })
  .meta({ id: 'Option' });
export type Option = z.output<typeof optionSchema>;

const everyAsk = { id, title, ...provisos };

const picking = {
  ...everyAsk,
  count: z
    .union([z.int().min(1), expression])
    .default(1)
    .describe('How many different options are picked.'),
  options: listOf(optionSchema).min(1).describe('What there is to pick from.'),
  mayIgnore: conditionSchema
    .optional()
    .describe('While it holds, a pick that does no harm may be made to do nothing.'),
};

const askSchema = z
  .discriminatedUnion('type', [
    z.strictObject({
      type: z.literal('choose').describe('Someone picks from the options.'),
      by: z
        .enum(['player', 'gm', 'target'])
        .default('player')
        .describe("Who picks: the move's player, the GM, or whoever plays its target."),
      ...picking,
    }),
    z.strictObject({
      type: z.literal('offer').describe('The GM offers some options, and the player picks.'),
      offer: z.union([z.int().min(1), expression]).describe('How many options the GM puts to the player.'),
      orMore: z.boolean().default(false).describe('The GM may offer more than that.'),
      ...picking,
    }),
    z.strictObject({
      type: z.literal('answer').describe('The GM says something.'),
      ...everyAsk,
      fields: fieldsSchema.default({}).describe('The details that go with it.'),
    }),
    z.strictObject({
      type: z.literal('hard-move').describe('The GM says what goes wrong.'),
      ...everyAsk,
      id: id.default('hard-move'),
      title: title.default('Make a Hard Move'),
    }),
  ])
  .meta({ id: 'Ask' });
export type Ask = z.output<typeof askSchema>;
export type Picking = Extract<Ask, { options: unknown }>;

/** Where only play can tell how many are picked, it may be all of them. */
export const mostPicked = ({ count, options }: Picking): number =>
  typeof count === 'number' ? count : options.length;

const outcomeSchema = z
  .strictObject({
    text: textField.describe('What happens, in words. It may hold `{$references}`.'),
    shared: z.boolean().default(false).describe('Effects without a `to` reach every helper too.'),
    effects: effects.describe('Applied at once.'),
    asks: listOf(askSchema).default([]).describe('What the table must answer, in order.'),
    finally: effects.describe('Applied once every ask is answered.'),
  })
  .meta({ id: 'Outcome' });
export type Outcome = z.output<typeof outcomeSchema>;

const demand = {
  that: conditionSchema.describe('What must hold.'),
  otherwise: textField.optional().describe('What is said if it does not.'),
  ...provisos,
};
const requirementSchema = z.strictObject(demand);
export type Requirement = z.output<typeof requirementSchema>;

const amountField = numberOrExpression.describe(
  'A number or an expression. A list counts its items, and a flag counts 1.',
);

const sway = {
  value: amountField.default(0),
  times: numberOrExpression.default(1).describe('What `value` is multiplied by; -1 takes it off.'),
  advantage: z.boolean().default(false).describe('It gives advantage.'),
  disadvantage: z.boolean().default(false).describe('It gives disadvantage.'),
};

const termSchema = z.strictObject({
  reason: nameField.describe('Its line in the roll.'),
  ...sway,
  ...provisos,
});

/** Something that tips a roll, for as long as its provisos hold. */
export type Term = z.output<typeof termSchema>;

const helperSchema = z.strictObject({
  role: idField.describe('What a character joins as, and their name under `$helpers`.'),
  title,
  text,
  for: idField.optional().describe('The role that a helper must have on their sheet.'),
  requires: listOf(requirementSchema).default([]).describe('Here `$actor` is the helper.'),
  ...sway,
  pays: z.boolean().default(false).describe('The helper is the `$payer`.'),
});
export type Helper = z.output<typeof helperSchema>;

/** What a pack says for all its moves, and a move may say otherwise. */
const rolling = {
  dice: diceText(NO_ROLL)
    .optional()
    .describe('By default 2d6. With `$modifier` in them, the modifiers count dice and are not added.'),
  ifNone: diceText().optional().describe('What is rolled when `dice` comes to no dice at all.'),
  namedDice: recordOf(diceText())
    .optional()
    .describe(
      'Dice that are read by themselves, as `$dice.<name>`. They count towards the total only if `dice` names them.',
    ),
  advantage: edgeSchema
    .optional()
    .describe("`keepBest`, `rollTwice`, other dice, or a number to add. By default the campaign's setting."),
  disadvantage: edgeSchema.optional().describe('The same. By default the opposite of `advantage`.'),
  cap: z
    .strictObject({ min: numberOrExpression.optional(), max: numberOrExpression.optional() })
    .optional()
    .describe('The bounds of all modifiers together.'),
};

const bandsField = listOf(bandSchema).min(1);

const moveSchema = z.strictObject({
  id: idField.describe("In kebab-case. It replaces an earlier pack's move of the same id."),
  name: title,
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
  act: z
    .boolean()
    .default(true)
    .describe('With false, it takes no Main Intent in a fight, and can be made at any time.'),
  aimed: z
    .boolean()
    .default(false)
    .describe('It is usually made at a foe, so in a fight it is offered with one as its target.'),
  declaration: fieldsSchema.default({}).describe('What the player fills in, as `$declaration`.'),
  recall: z
    .strictObject({
      field: keyField,
      from: idField,
      byName: keyField.optional(),
      effects: z
        .enum(['cast', 'kept'])
        .optional()
        .describe(
          "The entry remembers the GM's effects. With `cast` they land on each hit; with `kept` they are for the thing that is made.",
        ),
    })
    .optional()
    .describe('Lets a declaration name an entry of a list, and reuse how that was declared and ruled on.'),
  requires: listOf(requirementSchema).default([]).describe('Without these it is refused.'),
  concerns: listOf(z.strictObject({ ...demand, binding: z.boolean().default(false) }))
    .default([])
    .describe('Those that are not met are listed for the GM.'),
  check: z
    .union([z.boolean(), conditionSchema])
    .default(false)
    .describe("When it waits for the GM's judgement."),
  ruling: fieldsSchema.default({}).describe('What the GM fills in, as `$ruling`.'),
  afterCheck: effects.describe('Applied when the GM has ruled.'),
  helpers: listOf(helperSchema).default([]).describe('The ways for others to join it.'),
  flags: z.record(keyField, conditionSchema).default({}).describe('Worked out once, just before the roll.'),
  cost: effects.describe('Paid with the roll, in every band.'),
  outcomes: z.record(idField, outcomeSchema).optional().describe('One for each band.'),
  outcome: outcomeSchema.optional().describe('In place of `outcomes`, for a move with `dice: none`.'),
  always: effects.describe("Applied after any band's own effects."),
  finally: effects.describe('Applied last, in every band.'),
});
export type WrittenMove = z.output<typeof moveSchema>;

const additionSchema = z.strictObject({
  effects: effects.describe('More effects.'),
  options: z
    .record(idField, listOf(optionSchema))
    .default({})
    .describe('More options, by the id of the ask.'),
  asks: listOf(askSchema).default([]).describe('More asks, after those that it has.'),
});
export type Addition = z.output<typeof additionSchema>;

const alterationSchema = z.strictObject({
  id,
  name: title,
  text,
  alters: idField.describe('A move of this pack or of another.'),
  for: idField.optional().describe('The role of those for whom it is altered; by default everyone.'),
  when: provisos.when,
  attribute: keyField.optional().describe("Rolled with in place of the move's own."),
  modifiers: listOf(termSchema).default([]).describe('What else tips the roll.'),
  outcomes: z.record(idField, additionSchema).default({}).describe('What is added, by band.'),
});
export type Alteration = z.output<typeof alterationSchema>;

const scale = {
  title: title.optional(),
  min: numberOrExpression
    .optional()
    .describe(
      'The least that it can be: a number, or an expression over `$sheet`. For a resource, by default 0.',
    ),
  max: numberOrExpression
    .optional()
    .describe('The most that it can be: a number, or an expression over `$sheet`.'),
  default: numberOrExpression
    .optional()
    .describe(`What it starts at: a number, an expression over \`$sheet\`, or \`${FULL}\`. By default 0.`),
  whenEmpty: effects.describe('Applied to a character when it falls to its `min`.'),
  whenFull: effects.describe('Applied to a character when it rises to its `max`.'),
};

const attributeSchema = z.strictObject(scale);
export type Attribute = z.output<typeof attributeSchema>;

const resourceSchema = z.strictObject({
  ...scale,
  until: untilSchema
    .exclude(['action', 'cleared'])
    .optional()
    .describe('It goes back to its `default` when this ends.'),
});
export type Resource = z.output<typeof resourceSchema>;

const startingSheetSchema = z.strictObject({
  id,
  name: title,
  text,
  // Only the campaign knows every game's part of a sheet, so lint and play check these fields.
  sheet: z.looseObject({}).meta({ id: 'SheetEntry' }).describe('The fields of `character.add`.'),
});
export type StartingSheet = z.output<typeof startingSheetSchema>;

export const packSchema = z.strictObject({
  $schema: z.string().optional().describe('For editors.'),
  id,
  version: z.int().min(1).max(1_000_000).describe('Each upload to a campaign needs a higher one.'),
  name: title,
  attributes: z
    .union([listOf(keyField), recordOf(attributeSchema)])
    .default([])
    .describe('Those that it rolls with: a list of names, or each name with its bounds and its default.'),
  resources: recordOf(resourceSchema).default({}).describe('Those that it counts on a sheet.'),
  roles: listOf(idField).default([]).describe('Those of its own. With this list, lint refuses any other.'),
  startingSheets: listOf(startingSheetSchema).default([]).describe('What a new character can start from.'),
  ...rolling,
  bands: bandsField.default(STANDARD_BANDS).describe('Every total needs exactly one that has no `when`.'),
  everyMove: z
    .strictObject({ declaration: fieldsSchema.default({}) })
    .prefault({})
    .describe('What all its moves take.'),
  moves: listOf(moveSchema).default([]).describe('What characters can do.'),
  alterations: listOf(alterationSchema).default([]).describe('Moves that change how another is played.'),
});
export type WrittenPack = z.output<typeof packSchema>;

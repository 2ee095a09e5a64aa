import { z } from 'zod';
import { provisos } from './condition.js';
import type { Costing } from './cost.js';
import { idField, listOf, objectOf, type ObjectSchema, type Parsed } from './fields.js';
import type { Taker } from './arguments.js';
import type { Moment, Reading } from './game.js';
import { REFERENCE } from './reference.js';
import type { Refusal, Verdict } from './refusal.js';
import type { Sheet } from './sheet.js';
import type { Table } from './table.js';

const recipientField = z.union([idField, z.string().regex(REFERENCE)]);

/** An effect as a pack or a GM writes it. Its other fields are checked against its kind when it is used. */
export const effectSchema = z.looseObject({
  type: idField,
  to: z.union([recipientField, listOf(recipientField)]).optional(),
  ...provisos,
});
export type Effect = z.output<typeof effectSchema>;

export const effectsField = listOf(effectSchema);

/** The same where no move says whom it is for, so that an effect on a character must have a `to`. */
export const aimedEffectSchema = z.looseObject(effectSchema.shape);

/** The same for a price, which lands on whoever pays it and so has no `to`. */
export const costSchema = z.looseObject(effectSchema.shape);

interface Described {
  type: string;
  summary: string;
  /** Whether it hurts: such an effect is a blow to defend against, and no complication to shrug off. */
  harm?: boolean;
  /** It is one of the few that an action's needs offer. Beside `to`, it may need only an `amount` or a `name`. */
  often?: true;
  /** It is a step of some move's own workings, so a form does not list it. Anyone may still send it. */
  forPacks?: true;
  /** What it costs whoever it lands on, for a designer's odds. By default, nothing. */
  cost?: Costing;
  fallsBack?: Taker<unknown>['fallsBack'];
  /** For one that names a thing other than a character, such as a clock: that thing, as this seat knows it. */
  subject?(
    moment: Moment,
    written: Record<string, unknown>,
  ): { name: string; secret: boolean } | Refusal | undefined;
}

/** An effect that lands on each of some characters. */
export interface SheetEffect<Args = unknown> extends Described {
  on: 'character';
  fields: ObjectSchema<Args>;
  /**
   * The field that names a second character, whose id then stands on the sheet. The table reads that, so the effect
   * is skipped unless it is one character in sight.
   */
  names?: string;
  /** For one that is refused to someone who has too little: what it takes, such as "a Time Slot". */
  price?(args: Args): string;
  /** Why it cannot be paid or done in full. */
  refuse?(sheet: Sheet, args: Args, reading: Reading): Verdict;
  apply(table: Table, sheet: Sheet, args: Args, reason: string | undefined): void;
}

/** An effect that happens once, however many take part. */
export interface SceneEffect<Args = unknown> extends Described {
  on: 'scene';
  fields: ObjectSchema<Args>;
  refuse?(args: Args, reading: Reading): Verdict;
  apply(table: Table, args: Args, reason: string | undefined): void;
}

export type EffectKind = SheetEffect | SceneEffect;

export function defineEffect<S extends z.ZodRawShape>(
  definition: Omit<SheetEffect<Parsed<S>>, 'on' | 'fields'> & { fields: S },
): SheetEffect<Parsed<S>> {
  return { ...definition, on: 'character', fields: objectOf(definition.fields) };
}

export function defineSceneEffect<S extends z.ZodRawShape>(
  definition: Omit<SceneEffect<Parsed<S>>, 'on' | 'fields'> & { fields: S },
): SceneEffect<Parsed<S>> {
  return { ...definition, on: 'scene', fields: objectOf(definition.fields) };
}

export function doesHarm({ rules }: Pick<Reading, 'rules'>, effects: readonly Effect[]): boolean {
  return effects.some(({ type }) => rules.effects.get(type)?.harm);
}

import { z } from 'zod';
import { provisos } from './condition.js';
import { idField, listOf, objectOf, type ObjectSchema, type Parsed } from './fields.js';
import type { Reading } from './game.js';
import type { Verdict } from './refusal.js';
import { REFERENCE } from './reference.js';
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
}

/** An effect that lands on each of some characters. */
export interface SheetEffect<Args = unknown> extends Described {
  on: 'character';
  fields: ObjectSchema<Args>;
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

export function doesHarm({ rules }: Reading, effects: readonly Effect[]): boolean {
  return effects.some(({ type }) => rules.effects.get(type)?.harm);
}

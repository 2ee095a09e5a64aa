import { z } from 'zod';
import { LIMITS } from './limits.js';

const NOT_BLANK = { error: 'must not be blank' };

export const idField = z
  .string()
  .max(LIMITS.id)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, { error: 'must be an id in kebab-case, such as "old-gate"' });

/** The name of an attribute, a resource or a field. */
export const keyField = z
  .string()
  .max(LIMITS.id)
  .regex(/^[a-z][a-zA-Z0-9-]*$/, {
    error: 'must start with a small letter and hold only letters, digits and hyphens',
  });

export const nameField = z.string().max(LIMITS.name).regex(/\S/, NOT_BLANK);
export const textField = z.string().max(LIMITS.text).regex(/\S/, NOT_BLANK);

export const countField = z.int().min(0).max(LIMITS.number);
export const bonusField = z.int().min(-LIMITS.number).max(LIMITS.number);

export function listOf<T extends z.ZodType>(item: T): z.ZodArray<T> {
  return z.array(item).max(LIMITS.list);
}

export function recordOf<T extends z.ZodType>(value: T): z.ZodRecord<typeof keyField, T> {
  return z
    .record(keyField, value)
    .refine(
      (record) => Object.keys(record).length <= LIMITS.list,
      `must hold at most ${LIMITS.list} entries`,
    );
}

/** Something to pick, with the words that a form shows for it. */
export const choiceSchema = z.strictObject({ id: z.string(), title: z.string() });
export type Choice = z.output<typeof choiceSchema>;

export const externalIdField = z
  .string()
  .min(1)
  .max(LIMITS.name)
  .describe("What your own program calls it, such as a chat's id for a channel or a user.");

/** In a field's meta: tables use it often, so it is among an action's needs even though it is optional. */
export const OFTEN = { 'x-often': true };

export function choiceField(choices: readonly Choice[]): z.ZodType<string> {
  const oneOf = choices.map(({ id, title }) => ({ const: id, title }));
  return z.enum(choices.map(({ id }) => id)).meta({ oneOf });
}

/** An optional pick, or no field at all when there is nothing to pick. */
export function optionalChoice(choices: readonly Choice[]): z.ZodType | undefined {
  return choices.length > 0 ? choiceField(choices).optional() : undefined;
}

/** The type of an object with these fields, once checked. */
export type Parsed<S extends z.ZodRawShape> = keyof S extends never
  ? object
  : z.output<z.ZodObject<S, z.core.$strict>>;

export type ObjectSchema<T> = z.ZodType<T> & z.ZodObject;

/** One strict object of one or two shapes. The overloads say what TypeScript cannot infer for a generic shape. */
export function objectOf<A extends z.ZodRawShape>(a: A): ObjectSchema<Parsed<A>>;
export function objectOf<A extends z.ZodRawShape, B extends z.ZodRawShape>(
  a: A,
  b: B,
): ObjectSchema<Parsed<A> & Parsed<B>>;
export function objectOf(a: z.ZodRawShape, b?: z.ZodRawShape): z.ZodObject {
  return z.strictObject({ ...b, ...a });
}

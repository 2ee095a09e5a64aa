import { z } from 'zod';
import {
  type Choice,
  choiceField,
  idField,
  keyField,
  listOf,
  nameField,
  OFTEN,
  recordOf,
  textField,
} from '../../../core/fields.js';
import { LIMITS } from '../../../core/limits.js';
import { isList, isRecord, mapValues, own } from '../../../core/records.js';
import { REFERENCE } from '../../../core/reference.js';
import { folded, titled } from '../../../core/words.js';
import { beyondBounds, countsFor, hasMovingBounds, numbersFor } from './field-bounds.js';

const orExpression = (number: z.ZodNumber): z.ZodType<number | string, number | string> =>
  z.union([number, z.string()]);

const ownParts = {
  type: z
    .enum(['text', 'name', 'number', 'flag', 'choice', 'character', 'group'])
    .describe(
      '`name` is a short text, `flag` is yes or no, and a `character` is picked from those in sight.',
    ),
  title: nameField.optional().describe('Its label in a form.'),
  about: textField.optional().describe('Help for whoever fills it in.'),
  optional: z.boolean().optional().describe('It may be left out. A flag always may.'),
  default: z.unknown().optional().describe('Its value when it is left out.'),
  example: z.unknown().optional().describe('A value to show, and for bots to use.'),
  min: orExpression(z.int())
    .optional()
    .describe('The least of a number, which may be an expression; by default 0.'),
  max: orExpression(z.int()).optional().describe('The most of a number, which may be an expression.'),
  many: z
    .strictObject({
      min: orExpression(z.int().min(0)).default(0),
      max: orExpression(z.int().min(1).max(LIMITS.list)).default(LIMITS.list),
    })
    .optional()
    .describe('Makes it a set of such values.'),
  of: listOf(z.union([idField, z.strictObject({ id: idField, title: nameField })]))
    .min(1)
    .optional()
    .describe('The entries of a choice.'),
  aliases: z.record(idField, idField).optional().describe('Other words for entries of `of`.'),
  from: z
    .union([idField, z.string().regex(REFERENCE)])
    .optional()
    .describe(
      'A named list, or a reference to one. A choice or a character must come from it; for a name it only suggests.',
    ),
};

/** One thing that a declaration, a ruling or an option asks for. */
export interface Field extends z.output<z.ZodObject<typeof ownParts>> {
  fields?: Fields;
}
export type Fields = Record<string, Field>;
export type Values = Record<string, unknown>;

const fieldSchema: z.ZodType<Field> = z
  .strictObject({
    ...ownParts,
    fields: z
      .lazy(() => recordOf(fieldSchema))
      .optional()
      .describe('The parts of a group.'),
  })
  .refine(
    (field) => field.type !== 'choice' || field.of || field.from,
    'is a choice, so it needs `of` or `from`',
  )
  .refine((field) => field.type !== 'group' || field.fields, 'is a group, so it needs `fields`')
  .meta({ id: 'Field' });

export const fieldsSchema = z.record(keyField, fieldSchema);

/** What this moment of play makes of a field. */
export interface Surroundings {
  /** What a `from` holds. */
  choicesOf(from: string): Choice[];
  /** What a bound comes to, unless it can't be told. */
  numberOf(expression: string): number | undefined;
}

/** The list of the characters who can be named. No pack can write it as a `from`. */
export const IN_SIGHT = '(characters)';

/** What can be picked for a field now, if that depends on the moment. */
export function choicesFor({ type, from }: Field, around: Surroundings): Choice[] | undefined {
  const listed = from === undefined ? undefined : around.choicesOf(from);
  if (type !== 'character') return listed;
  return around.choicesOf(IN_SIGHT).filter(({ id }) => listed?.some((other) => other.id === id) ?? true);
}

const isPicked = ({ type }: Field): boolean => type === 'choice' || type === 'character';

function fixedChoices(field: Field): Choice[] | undefined {
  return field.of?.map((entry) => (typeof entry === 'string' ? { id: entry, title: titled(entry) } : entry));
}

/** A fixed choice may be typed as it is printed: `Soul Magic` for `soul-magic`. */
function asChoiceId(field: Field, typed: unknown): unknown {
  if (typeof typed !== 'string') return typed;
  const id = folded(typed).replaceAll(' ', '-');
  return own(field.aliases, id) ?? id;
}

function oneValue(field: Field, around?: Surroundings): z.ZodType {
  const current = around && choicesFor(field, around);
  switch (field.type) {
    case 'text':
      return textField;
    case 'name':
      return current ? nameField.meta({ examples: current.map(({ id }) => id) }) : nameField;
    case 'number': {
      const { min, max } = numbersFor(field, around);
      return z.int().min(min).max(max);
    }
    case 'flag':
      return z.boolean();
    case 'group':
      return valuesSchema(field.fields ?? {}, around);
    case 'character':
      return current ? choiceField(current) : nameField;
    case 'choice': {
      const written = fixedChoices(field);
      if (written) return z.preprocess((typed) => asChoiceId(field, typed), choiceField(written));
      return current ? choiceField(current) : nameField;
    }
  }
}

function withoutRepeats(typed: unknown): unknown {
  if (!isList(typed) || typed.length > LIMITS.list) return typed;
  const keys = typed.map((item) => (typeof item === 'string' ? folded(item) : item));
  return typed.filter((_item, index) => keys.indexOf(keys[index]) === index);
}

const isOptional = (field: Field): boolean => field.optional ?? field.type === 'flag';

function valueSchema(key: string, field: Field, around?: Surroundings): z.ZodType {
  const one = oneValue(field, around);
  const { min, max } = countsFor(field, around);
  const value = field.many
    ? z.preprocess(withoutRepeats, z.array(one).min(min).max(max).meta({ uniqueItems: true }))
    : one;
  const given =
    field.default !== undefined
      ? value.prefault(field.default)
      : isOptional(field)
        ? value.optional()
        : value.nonoptional();
  return given.meta({
    title: field.title ?? titled(key),
    ...OFTEN,
    ...(field.about && { description: field.about }),
  });
}

/** With `around`, the schema is narrowed to this moment, and an optional choice of nothing is left out. */
export function valuesShape(fields: Fields, around?: Surroundings): Record<string, z.ZodType> {
  const offered = Object.entries(fields).filter(
    ([, field]) =>
      !isPicked(field) || !isOptional(field) || !around || choicesFor(field, around)?.length !== 0,
  );
  return mapValues(Object.fromEntries(offered), (field, key) => valueSchema(key, field, around));
}

export function valuesSchema(fields: Fields, around?: Surroundings): z.ZodType<Values> {
  return z.strictObject(valuesShape(fields, around));
}

export interface Stray {
  key: string;
  value: string;
  choices: Choice[];
}

/** The first value that is not among its field's present choices. */
export function strayChoice(fields: Fields, values: Values, around: Surroundings): Stray | undefined {
  for (const [key, field] of Object.entries(fields)) {
    for (const value of [own(values, key)].flat()) {
      if (field.fields && isRecord(value)) {
        const stray = strayChoice(field.fields, value, around);
        if (stray) return { ...stray, key: `${key}.${stray.key}` };
      }
      if (!isPicked(field) || typeof value !== 'string') continue;
      const choices = choicesFor(field, around);
      // A reference lists words that someone typed; a named list has ids, and so have characters.
      const form = field.type === 'choice' && field.from?.startsWith('$') ? folded : String;
      if (choices && !choices.some(({ id }) => form(id) === form(value))) return { key, value, choices };
    }
  }
  return undefined;
}

function exampleValue(key: string, field: Field, around: Surroundings, index: number): unknown {
  const choice = (fixedChoices(field) ?? choicesFor(field, around))?.[index];
  if (choice) return choice.id;
  if (field.type === 'group') return exampleValues(field.fields ?? {}, around);
  if (field.type === 'number') return numbersFor(field, around).min + index;
  if (field.type === 'flag') return false;
  return `${field.title ?? titled(key)}${index > 0 ? ` ${index + 1}` : ''}`;
}

/** Values for the fields that must have one, and for those that the pack gives an example. */
export function exampleValues(fields: Fields, around: Surroundings): Values {
  const wanted = Object.entries(fields).filter(
    ([, field]) =>
      field.example !== undefined ||
      (!isOptional(field) && (field.default === undefined || hasMovingBounds(field))),
  );
  return mapValues(Object.fromEntries(wanted), (field, key) => {
    const sample = field.example ?? field.default;
    if (sample !== undefined && !beyondBounds({ [key]: field }, { [key]: sample }, around)) return sample;
    if (!field.many) return exampleValue(key, field, around, 0);
    // A move that names nobody shows nothing of what it does.
    const someone = field.type === 'character' && choicesFor(field, around)?.length ? 1 : 0;
    return Array.from({ length: Math.max(countsFor(field, around).min, someone) }, (_, index) =>
      exampleValue(key, field, around, index),
    );
  });
}

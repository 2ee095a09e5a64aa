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
  min: z.int().optional().describe('The least of a number; by default 0.'),
  max: z.int().optional().describe('The most of a number.'),
  many: z
    .strictObject({
      min: z.int().min(0).default(0),
      max: z.int().min(1).max(LIMITS.list).default(LIMITS.list),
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

/** What a field's `from` holds at this moment. */
export type ChoicesOf = (from: string) => Choice[];

/** The list of the characters who can be named. No pack can write it as a `from`. */
export const IN_SIGHT = '(characters)';

/** What can be picked for a field now, if that depends on the moment. */
export function choicesFor({ type, from }: Field, choicesOf: ChoicesOf): Choice[] | undefined {
  const listed = from === undefined ? undefined : choicesOf(from);
  if (type !== 'character') return listed;
  return choicesOf(IN_SIGHT).filter(({ id }) => listed?.some((other) => other.id === id) ?? true);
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

function oneValue(field: Field, choicesOf?: ChoicesOf): z.ZodType {
  const current = choicesOf && choicesFor(field, choicesOf);
  switch (field.type) {
    case 'text':
      return textField;
    case 'name':
      return current ? nameField.meta({ examples: current.map(({ id }) => id) }) : nameField;
    case 'number':
      return z
        .int()
        .min(field.min ?? 0)
        .max(field.max ?? LIMITS.number);
    case 'flag':
      return z.boolean();
    case 'group':
      return valuesSchema(field.fields ?? {}, choicesOf);
    case 'character':
      return current ? choiceField(current) : nameField;
    case 'choice': {
      const fixed = fixedChoices(field);
      if (fixed) return z.preprocess((typed) => asChoiceId(field, typed), choiceField(fixed));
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

function valueSchema(key: string, field: Field, choicesOf?: ChoicesOf): z.ZodType {
  const one = oneValue(field, choicesOf);
  const { many } = field;
  const value = many
    ? z.preprocess(withoutRepeats, z.array(one).min(many.min).max(many.max).meta({ uniqueItems: true }))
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

/** With `choicesOf`, the schema is narrowed to this moment, and an optional choice of nothing is left out. */
export function valuesShape(fields: Fields, choicesOf?: ChoicesOf): Record<string, z.ZodType> {
  const offered = Object.entries(fields).filter(
    ([, field]) =>
      !isPicked(field) || !isOptional(field) || !choicesOf || choicesFor(field, choicesOf)?.length !== 0,
  );
  return mapValues(Object.fromEntries(offered), (field, key) => valueSchema(key, field, choicesOf));
}

export function valuesSchema(fields: Fields, choicesOf?: ChoicesOf): z.ZodType<Values> {
  return z.strictObject(valuesShape(fields, choicesOf));
}

export interface Stray {
  key: string;
  value: string;
  choices: Choice[];
}

/** The first value that is not among its field's present choices. */
export function strayChoice(fields: Fields, values: Values, choicesOf: ChoicesOf): Stray | undefined {
  for (const [key, field] of Object.entries(fields)) {
    for (const value of [own(values, key)].flat()) {
      if (field.fields && isRecord(value)) {
        const stray = strayChoice(field.fields, value, choicesOf);
        if (stray) return { ...stray, key: `${key}.${stray.key}` };
      }
      if (!isPicked(field) || typeof value !== 'string') continue;
      const choices = choicesFor(field, choicesOf);
      // A reference lists words that someone typed; a named list has ids, and so have characters.
      const form = field.type === 'choice' && field.from?.startsWith('$') ? folded : String;
      if (choices && !choices.some(({ id }) => form(id) === form(value))) return { key, value, choices };
    }
  }
  return undefined;
}

function exampleValue(key: string, field: Field, choicesOf: ChoicesOf, index: number): unknown {
  const choice = (fixedChoices(field) ?? choicesFor(field, choicesOf))?.[index];
  if (choice) return choice.id;
  if (field.type === 'group') return exampleValues(field.fields ?? {}, choicesOf);
  if (field.type === 'number') return (field.min ?? 0) + index;
  if (field.type === 'flag') return false;
  return `${field.title ?? titled(key)}${index > 0 ? ` ${index + 1}` : ''}`;
}

/** Values for the fields that must have one, and for those that the pack gives an example. */
export function exampleValues(fields: Fields, choicesOf: ChoicesOf): Values {
  const wanted = Object.entries(fields).filter(
    ([, field]) => field.example !== undefined || (!isOptional(field) && field.default === undefined),
  );
  return mapValues(Object.fromEntries(wanted), (field, key) => {
    if (field.example !== undefined) return field.example;
    if (!field.many) return exampleValue(key, field, choicesOf, 0);
    // A move that names nobody shows nothing of what it does.
    const someone = field.type === 'character' && choicesFor(field, choicesOf)?.length ? 1 : 0;
    return Array.from({ length: Math.max(field.many.min, someone) }, (_, index) =>
      exampleValue(key, field, choicesOf, index),
    );
  });
}

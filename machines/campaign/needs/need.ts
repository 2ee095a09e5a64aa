import { z } from 'zod';
import { choiceSchema } from '../../core/fields.js';
import { LIMITS } from '../../core/limits.js';
import { isList } from '../../core/records.js';

const valueSchema = z.union([z.string(), z.number(), z.boolean(), z.array(z.string()), z.array(z.number())]);

export const needSchema = z.strictObject({
  path: z.string().describe('Its key in `values`.'),
  title: z.string(),
  kind: z
    .enum(['text', 'number', 'flag', 'choice', 'texts', 'numbers', 'choices'])
    .describe('The last three are lists.'),
  choices: z.array(choiceSchema).optional().describe('What to pick from. For a text, they only suggest.'),
  value: valueSchema.optional().describe('What it is if it is left out.'),
  optional: z.literal(true).optional().describe('It may stay empty.'),
  min: z.number().optional().describe("The least of a number, or of a list's length."),
  max: z.number().optional().describe('The most of either.'),
  when: z
    .strictObject({
      path: z.string(),
      is: z.array(z.string()),
      requires: z.literal(true).optional().describe('With such a choice, it may not stay empty.'),
    })
    .optional()
    .describe('It counts only if the need at `path` is given one of these choices.'),
});
export type Need = z.output<typeof needSchema>;

export function asNeedValue(value: unknown): Need['value'] {
  return isList(value) && value.length === 0 ? undefined : valueSchema.safeParse(value).data;
}

const MOST_VALUES = 500;

export const valuesField = z
  .record(z.string().max(LIMITS.name), z.unknown())
  .refine((values) => Object.keys(values).length <= MOST_VALUES, `must hold at most ${MOST_VALUES} entries`)
  .describe('By the path of each need. Text is read by its kind, and an empty text is left out.');

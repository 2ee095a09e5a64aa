import { type CanActivate, type ExecutionContext, UseGuards } from '@nestjs/common';
import { z } from 'zod';
import { isRecord, mapValues, own } from '../../machines/core/records.js';
import { Problem } from '../platform/problem.js';

/** Digits only: `Number` alone would read an empty field as 0. */
export function wholeNumber(least: number): z.ZodType<number> {
  return z.preprocess(
    (text) => (typeof text === 'string' && /^\d+$/.test(text) ? Number(text) : text),
    z.int(`must be a whole number, ${least} or more`).min(least),
  );
}

/** A larger page is cut to `most`, not refused: the reply says that there is more. */
export function pageSize(usual: number, most: number): z.ZodType<number> {
  return wholeNumber(1)
    .default(usual)
    .describe(`At most ${most} are given.`)
    .transform((size) => Math.min(size, most));
}

export const flag = z.enum(['true', 'false']).transform((text) => text === 'true');

export const flagOrNeeds = z
  .enum(['true', 'false', 'needs'])
  .transform((text) => (text === 'needs' ? text : text === 'true'));

const refuseQuery: CanActivate = {
  canActivate(context: ExecutionContext) {
    const [field] = Object.keys(context.switchToHttp().getRequest<{ query: object }>().query);
    if (field === undefined) return true;
    throw new Problem('invalid', `${field}: this route takes no query fields. Leave it out.`);
  },
};

/** For a route with no query schema, so that a field is never ignored in silence. */
export function NoQuery(): MethodDecorator {
  return UseGuards(refuseQuery);
}

/** What a query's text may stand for. An unescaped `+` arrives as a space, as in `+2` or `d6+d8`. */
function readingOf(text: unknown, field: z.core.$ZodType | undefined): unknown {
  if (typeof text !== 'string' || !field || z.safeParse(field, text).success) return text;
  if (text === 'true' || text === 'false') return text === 'true';
  const signed = text.replaceAll(' ', '+');
  return /^[+-]?\d+$/.test(signed) ? Number(signed) : signed;
}

/** Takes the fields of a question from a query, where numbers and flags are text. */
export function asQuery<Schema extends z.ZodObject<z.core.$ZodShape>>(
  schema: Schema,
): z.ZodType<z.output<Schema>> {
  return z.preprocess(
    (query) =>
      isRecord(query) ? mapValues(query, (text, key) => readingOf(text, own(schema.shape, key))) : query,
    schema,
  );
}

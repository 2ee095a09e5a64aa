import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { ZodType } from 'zod';
import { checkJson, parse } from '../../machines/core/parse.js';
import { unlessRefused } from '../platform/problem.js';

/** Checks a body or a query against its schema, and words a fault as the game words a command's. */
export class SchemaPipe implements PipeTransform {
  transform(value: unknown, { schema, type }: ArgumentMetadata): unknown {
    if (!(schema instanceof ZodType)) return value;
    if (type === 'query') unlessRefused(checkJson(value));
    return unlessRefused(parse(schema, value));
  }
}

/** A schema for the OpenAPI document alone: the value is checked later, by the game. */
export function describedBy(schema: ZodType): Pick<ZodType, '~standard'> & { described: ZodType } {
  return { '~standard': schema['~standard'], described: schema };
}

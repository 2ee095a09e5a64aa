import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import type { JsonSchema } from '../../../machines/core/json-rule.js';
import { NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { packJsonSchema } from '../../tools/packs/pack-json-schema.js';

@Controller('v1/pack.schema.json')
export class PackSchemaController {
  private schema?: JsonSchema;

  @Get()
  @NoQuery()
  @Route({ id: 'getPackSchema', summary: 'The pack format, as JSON Schema', reply: z.looseObject({}) })
  get(): JsonSchema {
    return (this.schema ??= packJsonSchema());
  }
}

import { applyDecorators, StreamableFile } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { z } from 'zod';
import {
  chartSchema,
  DIAGRAM_FORMATS,
  MACHINE_FORMATS,
  VIEWS,
} from '../../../machines/analysis/diagram/schema.js';
import { termFields } from '../../../machines/analysis/odds/terms.js';
import { Route } from '../../http/route.js';
import type { Drawing } from '../../tools/design/drawing.js';

const { modifier, advantage, disadvantage } = termFields;

export const rollFields = { modifier, advantage, disadvantage };
export const formatField = z.enum(DIAGRAM_FORMATS).default('svg');
export const machineFormatField = z
  .enum(MACHINE_FORMATS)
  .default('svg')
  .describe("`xstate` gives JSON of another shape: a definition for XState's `createMachine`.");
export const viewField = z
  .enum(VIEWS)
  .default('full')
  .describe('`overview` draws only the main steps, in one line. JSON always holds both.');

export function fileOf({ type, text }: Drawing): StreamableFile {
  return new StreamableFile(Buffer.from(text), { type: `${type}; charset=utf-8` });
}

export function DiagramRoute(id: string, summary: string): MethodDecorator {
  const text = { schema: { type: 'string' } };
  return applyDecorators(
    Route({ id, summary }),
    ApiOkResponse({
      content: {
        'image/svg+xml': text,
        'text/plain': text,
        'text/vnd.graphviz': text,
        'application/json': { schema: inlined(chartSchema) },
      },
    }),
  );
}

/** Nest converts a reply's schema only where the reply has one media type. */
function inlined(schema: z.ZodType): object {
  const { $schema, ...json } = z.toJSONSchema(schema, { io: 'input' });
  return json;
}

import { applyDecorators, StreamableFile } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { z } from 'zod';
import { chartOf } from '../../machines/analysis/catalogue.js';
import { mermaidOf } from '../../machines/analysis/mermaid.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import type { State } from '../../machines/core/state.js';
import { unlessRefused } from '../http/problem.js';
import { Route } from '../http/route.js';

export const machineListSchema = z.object({
  machines: z.array(z.object({ id: z.string(), title: z.string() })),
});
export type MachineList = z.infer<typeof machineListSchema>;

export const diagramQuerySchema = z.strictObject({ format: z.enum(['mermaid', 'json']).default('mermaid') });
export type DiagramQuery = z.infer<typeof diagramQuerySchema>;

/** With a state, among that campaign's machines; without, among the built-in ones. */
export function diagramOf(
  rules: Rulebook,
  id: string,
  { format }: DiagramQuery,
  state?: State,
): StreamableFile {
  const chart = unlessRefused(chartOf(rules, id, state));
  switch (format) {
    case 'mermaid':
      return fileOf('text/plain', mermaidOf(chart));
    case 'json':
      return fileOf('application/json', JSON.stringify(chart));
  }
}

function fileOf(type: string, text: string): StreamableFile {
  return new StreamableFile(Buffer.from(text), { type: `${type}; charset=utf-8` });
}

export function DiagramRoute(id: string): MethodDecorator {
  return applyDecorators(
    Route({ id, summary: 'Draw the machine that runs' }),
    ApiOkResponse({
      content: {
        'text/plain': { schema: { type: 'string' } },
        'application/json': { schema: { type: 'object' } },
      },
    }),
  );
}

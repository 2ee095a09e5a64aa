import { Controller, Get, Inject, Param, Query } from '@nestjs/common';
import { z } from 'zod';
import { type Action, actionFor, actionsFor } from '../../../machines/campaign/actions.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { actionSchema } from '../../../machines/campaign/schemas.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { unlessRefused } from '../../platform/problem.js';
import { flag, flagOrNeeds } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { RULES } from '../../log/built-in-rules.js';

const detailField = flagOrNeeds
  .optional()
  .describe(
    "`true` adds the command's JSON Schema, and an example that would be accepted. `needs` adds its needs.",
  );

export const actionsQuery = z.strictObject({
  waiting: flag.optional().describe('Only what a flow is waiting for.'),
  character: z.string().optional().describe("Only this character's."),
  search: z
    .string()
    .max(200)
    .optional()
    .describe('Only those with all these words in their title, group or type.'),
  detail: detailField,
});
type ActionsQuery = z.infer<typeof actionsQuery>;

const oneQuerySchema = z.strictObject({ detail: detailField });

const listSchema = z.object({ seq: z.int(), actions: z.array(actionSchema) });
type ActionList = z.infer<typeof listSchema>;

@Controller('v1/campaigns/:campaign/actions')
@ForSeats()
export class ActionsController {
  constructor(@Inject(RULES) private readonly rules: Rulebook) {}

  @Get()
  @Route({ id: 'listActions', summary: 'What this seat can do now', reply: listSchema })
  list(@Seated() { seat, head }: Reader, @Query({ schema: actionsQuery }) query: ActionsQuery): ActionList {
    return { seq: head.seq, actions: unlessRefused(actionsFor(this.rules, head, seat, query)) };
  }

  @Get(':action')
  @Route({
    id: 'getAction',
    summary: 'One action, with its schema and an example, or its needs',
    reply: actionSchema,
  })
  get(
    @Seated() { seat, head }: Reader,
    @Param('action') id: string,
    @Query({ schema: oneQuerySchema }) { detail }: z.infer<typeof oneQuerySchema>,
  ): Action {
    return unlessRefused(actionFor(this.rules, head, seat, id, detail));
  }
}

import { Controller, Get, Inject, Param, Query } from '@nestjs/common';
import { z } from 'zod';
import { type Action, actionFor, actionsFor } from '../../machines/campaign/actions.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import { actionSchema } from '../../machines/campaign/schemas.js';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { unlessRefused } from '../http/problem.js';
import { flag, NoQuery } from '../http/query.js';
import { Route } from '../http/route.js';
import { RULES } from '../packs/built-in-rules.js';

const querySchema = z.strictObject({
  waiting: flag.optional().describe('Only what a flow is waiting for.'),
  character: z.string().optional().describe("Only this character's."),
  detail: flag.optional().describe("Adds each command's JSON Schema, and an example that would be accepted."),
});
type ActionsQuery = z.infer<typeof querySchema>;

const listSchema = z.object({ seq: z.int(), actions: z.array(actionSchema) });
type ActionList = z.infer<typeof listSchema>;

@Controller('v1/campaigns/:campaign/actions')
@ForSeats()
export class ActionsController {
  constructor(@Inject(RULES) private readonly rules: Rulebook) {}

  @Get()
  @Route({ id: 'listActions', summary: 'What this seat can do now', reply: listSchema })
  list(@Seated() { seat, head }: Reader, @Query({ schema: querySchema }) query: ActionsQuery): ActionList {
    return { seq: head.seq, actions: unlessRefused(actionsFor(this.rules, head, seat, query)) };
  }

  @Get(':action')
  @NoQuery()
  @Route({ id: 'getAction', summary: 'One action, with its schema and an example', reply: actionSchema })
  get(@Seated() { seat, head }: Reader, @Param('action') id: string): Action {
    return unlessRefused(actionFor(this.rules, head, seat, id));
  }
}

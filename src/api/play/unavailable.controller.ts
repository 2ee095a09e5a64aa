import { Controller, Get, Inject, Query } from '@nestjs/common';
import { z } from 'zod';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { commandTypeSchema, unavailableSchema } from '../../../machines/campaign/schemas.js';
import { type Unavailable, unavailableFor } from '../../../machines/campaign/unavailable.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import { Route } from '../../http/route.js';
import { RULES } from '../../log/built-in-rules.js';
import type { Reader } from '../../log/reader.js';
import { unlessRefused } from '../../platform/problem.js';
import { actionsQuery } from './actions.controller.js';

const querySchema = z.strictObject({
  type: commandTypeSchema.optional().describe('Only this command.'),
  character: z.string().optional().describe("Only this character's."),
  move: z.string().optional().describe('Only this move, by its id.'),
  search: actionsQuery.shape.search,
});

const replySchema = z.object({ seq: z.int(), unavailable: z.array(unavailableSchema) });

@Controller('v1/campaigns/:campaign/unavailable')
@ForSeats()
export class UnavailableController {
  constructor(@Inject(RULES) private readonly rules: Rulebook) {}

  @Get()
  @Route({ id: 'listUnavailable', summary: 'What this seat cannot do now, and why', reply: replySchema })
  list(
    @Seated() { seat, head }: Reader,
    @Query({ schema: querySchema }) query: z.infer<typeof querySchema>,
  ): { seq: number; unavailable: Unavailable[] } {
    return { seq: head.seq, unavailable: unlessRefused(unavailableFor(this.rules, head, seat, query)) };
  }
}

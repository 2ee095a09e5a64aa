import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { stateSchema } from '../../machines/campaign/schemas.js';
import { stateFor } from '../../machines/campaign/view.js';
import type { Position } from '../../machines/core/state.js';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { wholeNumber } from '../http/query.js';
import { Route } from '../http/route.js';
import { History } from '../log/history.js';

const querySchema = z.strictObject({
  at: wholeNumber(0)
    .optional()
    .describe('Gives the state after the last command that had ended by this seq.'),
});
type StateQuery = z.infer<typeof querySchema>;

const replySchema = z.object({ seq: z.int(), state: stateSchema });

@Controller('v1/campaigns/:campaign/state')
@ForSeats()
export class StateController {
  constructor(private readonly history: History) {}

  @Get()
  @Route({ id: 'getState', summary: 'The table as this seat sees it, now or earlier', reply: replySchema })
  async get(
    @Seated() { seat, head }: Reader,
    @Query({ schema: querySchema }) { at }: StateQuery,
  ): Promise<Position> {
    const { seq, state } =
      at !== undefined && at < head.seq ? await this.history.at(head.campaign, at) : head;
    return { seq, state: stateFor(seat, state) };
  }
}

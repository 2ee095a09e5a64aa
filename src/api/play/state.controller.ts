import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { changesBetween, changeSchema } from '../../../machines/analysis/story/changes.js';
import { stateSchema } from '../../../machines/campaign/schemas.js';
import { stateFor } from '../../../machines/campaign/view.js';
import type { Position } from '../../../machines/core/state.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { wholeNumber } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { History } from '../../log/history.js';
import { ReadsThePast } from '../../http/reading-turns.js';

const querySchema = z.strictObject({
  at: wholeNumber(0)
    .optional()
    .describe('Gives the state after the last command that had ended by this seq.'),
  from: wholeNumber(0).optional().describe('Adds `changes`: how it differs from the state at this seq.'),
});
type StateQuery = z.infer<typeof querySchema>;

const replySchema = z.object({ seq: z.int(), state: stateSchema, changes: z.array(changeSchema).optional() });

@Controller('v1/campaigns/:campaign/state')
@ForSeats()
@ReadsThePast('at', 'from')
export class StateController {
  constructor(private readonly history: History) {}

  @Get()
  @Route({ id: 'getState', summary: 'The table as this seat sees it, now or earlier', reply: replySchema })
  async get(
    @Seated() { seat, head }: Reader,
    @Query({ schema: querySchema }) { at = head.seq, from }: StateQuery,
  ): Promise<Position & Pick<z.infer<typeof replySchema>, 'changes'>> {
    const seenAt = async (moment: number): Promise<Position> => {
      const { seq, state } = moment < head.seq ? await this.history.at(head.campaign, moment) : head;
      return { seq, state: stateFor(seat, state) };
    };
    const seen = await seenAt(at);
    if (from === undefined) return seen;
    return { ...seen, changes: changesBetween((await seenAt(from)).state, seen.state) };
  }
}

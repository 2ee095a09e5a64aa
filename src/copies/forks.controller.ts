import { Body, Controller, Post } from '@nestjs/common';
import { z } from 'zod';
import { emptyState, evolve } from '../../machines/campaign/evolve.js';
import { nameField } from '../../machines/core/fields.js';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { paced } from '../events/paced.js';
import { Problem } from '../http/problem.js';
import { NoQuery } from '../http/query.js';
import { Route } from '../http/route.js';
import { EventLog } from '../log/event-log.js';
import { type Grant, grantSchema } from '../seats/new-seat.js';
import { Copies, type Step } from './copies.js';

const forkSchema = z.strictObject({
  at: z.int().min(0).describe('The fork goes on from the last command that had ended by this seq.'),
  name: nameField.optional().describe('By default, the name that the campaign had then.'),
});
type Fork = z.infer<typeof forkSchema>;

@Controller('v1/campaigns/:campaign/forks')
@ForSeats()
export class ForksController {
  constructor(
    private readonly log: EventLog,
    private readonly copies: Copies,
  ) {}

  @Post()
  @NoQuery()
  @Route({
    id: 'forkCampaign',
    summary: "Start a new campaign from a moment of this one, and get its GM's token (GM)",
    status: 201,
    reply: grantSchema,
  })
  async fork(
    @Seated() { seat, head }: Reader,
    @Body({ schema: forkSchema }) { at, name }: Fork,
  ): Promise<Grant> {
    if (seat.role !== 'gm') throw new Problem('forbidden', 'Only a GM can fork a campaign.');
    if (at > head.seq) throw new Problem('invalid', `at: must be at most ${head.seq}, where the log ends`);
    const lastSeq = await this.log.commandEndBy(head.campaign, at);
    if (lastSeq === 0)
      throw new Problem('invalid', `at: no command had ended by seq ${at}. Give a command's last seq.`);
    return this.copies.make({
      way: 'fork',
      steps: this.stepsTo(head.campaign, lastSeq),
      seat: seat.id,
      name,
    });
  }

  private async *stepsTo(campaign: string, lastSeq: number): AsyncGenerator<Step> {
    let state = emptyState;
    for await (const page of this.log.pages(campaign, { firstSeq: 1, lastSeq })) {
      if (page.length === 0) throw new Problem('not-found', 'The campaign has just been deleted.');
      for await (const entry of paced(page)) {
        state = evolve(state, entry.event);
        yield { entry, state };
      }
    }
  }
}

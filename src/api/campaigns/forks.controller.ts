import { Body, Controller, Inject, Post } from '@nestjs/common';
import { z } from 'zod';
import { emptyState, evolve } from '../../../machines/campaign/evolve.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { externalIdField, nameField } from '../../../machines/core/fields.js';
import { type Asker, Asking } from '../../http/access/asker.js';
import { type Caller, From } from '../../http/access/caller.js';
import { Conditions, Given, TakesConditions } from '../../http/access/conditions.js';
import { whileWanted } from '../../http/access/hang-up.js';
import { refuseIfStale } from '../../http/access/if-match.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { paced } from '../../platform/paced.js';
import { Problem, unlessRefused } from '../../platform/problem.js';
import { NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { RULES } from '../../log/built-in-rules.js';
import { refuseUnplayable } from '../../log/playable.js';
import type { Head } from '../../log/state-cache.js';
import { EventLog } from '../../log/event-log.js';
import { type Grant, grantSchema } from '../../http/access/new-seat.js';
import { CampaignCopier, type Step } from './campaign-copier.js';
import { CampaignGrants } from './campaign-grants.js';

const forkSchema = z.strictObject({
  at: z.int().min(0).describe('The fork goes on from the last command that had ended by this seq.'),
  name: nameField.optional().describe('By default, the name that the campaign had then.'),
  externalId: externalIdField.optional().describe('Only an app can give one.'),
});
type Fork = z.infer<typeof forkSchema>;

@Controller('v1/campaigns/:campaign/forks')
@ForSeats()
export class ForksController {
  constructor(
    private readonly log: EventLog,
    private readonly copier: CampaignCopier,
    private readonly grants: CampaignGrants,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  @Post()
  @TakesConditions()
  @NoQuery()
  @Route({
    id: 'forkCampaign',
    summary: "Start a new campaign from a moment of this one, and get its GM's token (GM)",
    status: 201,
    reply: grantSchema,
  })
  async fork(
    @Asking() { gone }: Asker,
    @From() { app }: Caller,
    @Seated() reader: Reader,
    @Body({ schema: forkSchema }) fork: Fork,
    @Given() conditions: Conditions,
  ): Promise<Grant> {
    const { seat, head } = reader;
    if (seat.role !== 'gm') throw new Problem('forbidden', 'Only a GM can fork a campaign.');
    if (fork.externalId !== undefined && app === undefined)
      throw new Problem('forbidden', "externalId: only an app's token can give a fork one. Leave it out.");
    const by = { campaign: head.campaign, seat: seat.id };
    const order = { by, app: head.app?.id, externalId: fork.externalId, conditions, asked: { fork } };
    return this.grants.once(order, async (handOver) => {
      await refuseIfStale(this.log, reader, conditions.ifMatch);
      const steps = whileWanted(this.stepsTo(head.campaign, await this.lastSeqOf(head, fork.at)), gone);
      return this.copier.make({
        way: 'fork',
        steps,
        seat: seat.id,
        name: fork.name,
        forkedFrom: head.campaign,
        handOver,
      });
    });
  }

  private async lastSeqOf({ campaign, seq }: Head, at: number): Promise<number> {
    if (at > seq) throw new Problem('invalid', `at: must be at most ${seq}, where the log ends`);
    const lastSeq = await this.log.commandEndBy(campaign, at);
    if (lastSeq === 0)
      throw new Problem('invalid', 'at: no command had ended by then. Give the `lastSeq` of a step.');
    return lastSeq;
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
    unlessRefused(await refuseUnplayable(this.rules, { seq: lastSeq, state }));
  }
}

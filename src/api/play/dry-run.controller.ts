import { Body, Controller, Inject, Param, Post } from '@nestjs/common';
import { commandOfAction } from '../../../machines/campaign/actions.js';
import { REHEARSAL_DICE } from '../../../machines/core/dice.js';
import { type DryRun, dryRunOf, dryRunSchema } from '../../../machines/campaign/dry-run.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { commandSchema } from '../../../machines/campaign/schemas.js';
import { Refusal } from '../../../machines/core/refusal.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { describedBy } from '../../http/schema.pipe.js';
import { RULES } from '../../log/built-in-rules.js';
import { type Answers, answersSchema } from './commands.controller.js';
import { Decider } from './decider.js';
import { RewindPreview } from './rewind-preview.js';
import { type Asker, Asking } from '../../http/access/asker.js';

@Controller('v1/campaigns/:campaign')
@ForSeats()
export class DryRunController {
  constructor(
    private readonly decider: Decider,
    private readonly preview: RewindPreview,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  @Post('dry-run')
  @NoQuery()
  @Route({
    id: 'dryRun',
    summary: 'Ask whether a command would be accepted, and what it would roll',
    reply: dryRunSchema,
  })
  ofCommand(
    @Asking() { gone }: Asker,
    @Seated() reader: Reader,
    @Body({ schema: describedBy(commandSchema) }) command: unknown,
  ): Promise<DryRun> {
    return this.rehearse(reader, command, gone);
  }

  @Post('actions/:action/dry-run')
  @NoQuery()
  @Route({
    id: 'dryRunAction',
    summary: 'Ask the same of an action, with values for its needs',
    reply: dryRunSchema,
  })
  async ofAction(
    @Asking() { gone }: Asker,
    @Seated() reader: Reader,
    @Param('action') action: string,
    @Body({ schema: answersSchema }) { values }: Answers,
  ): Promise<DryRun> {
    const { seat, head } = reader;
    const command = commandOfAction(this.rules, head, seat, action, values);
    return command instanceof Refusal
      ? dryRunOf(this.rules, head, seat, command)
      : this.rehearse(reader, command, gone);
  }

  /** The campaign's own dice are never asked, so nothing here can tell of them. */
  private async rehearse(reader: Reader, command: unknown, gone?: AbortSignal): Promise<DryRun> {
    const { seat, head } = reader;
    const request = { command, seat, chance: REHEARSAL_DICE, dryRun: true };
    const verdict = await this.decider.decide(head, request, gone);
    const retraced = verdict instanceof Refusal ? undefined : await this.preview.of(reader, verdict.events);
    return { ...dryRunOf(this.rules, head, seat, verdict), ...retraced };
  }
}

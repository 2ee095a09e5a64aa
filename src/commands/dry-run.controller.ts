import { Body, Controller, Inject, Post } from '@nestjs/common';
import { REHEARSAL_DICE } from '../../machines/campaign/actions.js';
import { type DryRun, dryRunOf, dryRunSchema } from '../../machines/campaign/dry-run.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import { commandSchema } from '../../machines/campaign/schemas.js';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { NoQuery } from '../http/query.js';
import { Route } from '../http/route.js';
import { describedBy } from '../http/schema.pipe.js';
import { RULES } from '../packs/built-in-rules.js';
import { Judge } from './judge.js';

@Controller('v1/campaigns/:campaign/dry-run')
@ForSeats()
export class DryRunController {
  constructor(
    private readonly judge: Judge,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  /** The campaign's own dice are never asked, so nothing here can tell of them. */
  @Post()
  @NoQuery()
  @Route({
    id: 'dryRun',
    summary: 'Ask whether a command would be accepted, and what it would roll',
    reply: dryRunSchema,
  })
  async ask(
    @Seated() { seat, head }: Reader,
    @Body({ schema: describedBy(commandSchema) }) command: unknown,
  ): Promise<DryRun> {
    return dryRunOf(
      this.rules,
      head,
      seat,
      await this.judge.decide(head, { command, seat, chance: REHEARSAL_DICE }),
    );
  }
}

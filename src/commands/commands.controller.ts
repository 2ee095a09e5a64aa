import { Body, Controller, Headers, Inject, Post } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import { z } from 'zod';
import { decide, type Decision, type Request } from '../../machines/campaign/decide.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import { commandSchema, waitingSchema } from '../../machines/campaign/schemas.js';
import { type Waiting, waitingFor } from '../../machines/campaign/waiting.js';
import type { Refusal } from '../../machines/core/refusal.js';
import { LookBack } from '../../machines/core/table.js';
import { type Caller, From, TakesCaller } from '../access/caller.js';
import { eventSchema, eventsFor, type ShownEvent } from '../events/shown-event.js';
import { NoQuery } from '../http/query.js';
import { Route } from '../http/route.js';
import { describedBy } from '../http/schema.pipe.js';
import type { Head } from '../log/heads.js';
import { History } from '../log/history.js';
import { RULES } from '../packs/built-in-rules.js';
import { idempotencyOf, seqToMatch } from './command-headers.js';
import { Referee } from './referee.js';

const replySchema = z.object({ seq: z.int(), events: z.array(eventSchema), waiting: z.array(waitingSchema) });

export interface CommandReply {
  seq: number;
  events: ShownEvent[];
  waiting: Waiting[];
}

@Controller('v1/campaigns/:campaign/commands')
@TakesCaller()
export class CommandsController {
  constructor(
    private readonly referee: Referee,
    private readonly history: History,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  @Post()
  @NoQuery()
  @Route({ id: 'sendCommand', summary: 'Do something at the table', reply: replySchema })
  @ApiHeader({
    name: 'idempotency-key',
    required: false,
    description: 'A repeat gets the first reply again.',
  })
  @ApiHeader({ name: 'if-match', required: false, description: 'The last seq that you saw, in quotes.' })
  async send(
    @From() caller: Caller,
    @Body({ schema: describedBy(commandSchema) }) command: unknown,
    @Headers('idempotency-key') key?: string,
    @Headers('if-match') ifMatch?: string,
  ): Promise<CommandReply> {
    const { seat, seq, entries, head } = await this.referee.submit({
      caller,
      idempotency: idempotencyOf(key, command),
      ifMatch: seqToMatch(ifMatch),
      decide: (head, speaker) => this.decide(head, { command, ...speaker, chance: head.chance }),
    });
    return { seq, events: eventsFor(seat, entries), waiting: waitingFor(this.rules, head.state, seat) };
  }

  /** Only a rewind needs an earlier state, so it is fetched when the rules ask. */
  private async decide(head: Head, request: Request): Promise<Decision | Refusal> {
    const verdict = decide(this.rules, head, request);
    if (!(verdict instanceof LookBack)) return verdict;
    const past = await this.history.at(head.campaign, verdict.seq);
    return decide(this.rules, head, { ...request, past: () => past });
  }
}

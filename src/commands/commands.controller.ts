import { Body, Controller, Headers, Inject, Post } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import { z } from 'zod';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import { commandSchema, waitingSchema } from '../../machines/campaign/schemas.js';
import { type Waiting, waitingFor } from '../../machines/campaign/waiting.js';
import { type Caller, From, TakesCaller } from '../access/caller.js';
import { eventSchema, eventsFor, type ShownEvent } from '../events/shown-event.js';
import { NoQuery } from '../http/query.js';
import { Route } from '../http/route.js';
import { describedBy } from '../http/schema.pipe.js';
import { RULES } from '../packs/built-in-rules.js';
import { idempotencyOf, seqToMatch } from './command-headers.js';
import { Judge } from './judge.js';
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
    private readonly judge: Judge,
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
      decide: (head, speaker) => this.judge.decide(head, { command, ...speaker, chance: head.chance }),
    });
    return { seq, events: eventsFor(seat, entries), waiting: waitingFor(this.rules, head.state, seat) };
  }
}

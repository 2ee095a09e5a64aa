import { Body, Controller, Inject, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { commandOfAction } from '../../../machines/campaign/actions.js';
import { valuesField } from '../../../machines/campaign/needs/need.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { commandSchema } from '../../../machines/campaign/schemas.js';
import { metaField } from '../../../machines/core/command.js';
import { Refusal } from '../../../machines/core/refusal.js';
import { type Caller, From, TakesCaller } from '../../http/access/caller.js';
import { Conditions, Given, TakesConditions } from '../../http/access/conditions.js';
import { Route } from '../../http/route.js';
import { describedBy } from '../../http/schema.pipe.js';
import { RULES } from '../../log/built-in-rules.js';
import {
  type CommandReply,
  type ReplyQuery,
  replyQuerySchema,
  replySchema,
  replyTo,
} from './command-reply.js';
import { Decider } from './decider.js';
import { CommandHandler } from './command-handler.js';

export const answersSchema = z.strictObject({ values: valuesField.optional(), meta: metaField }).prefault({});
export type Answers = z.infer<typeof answersSchema>;

/** The two ways to play: a whole command, or an action with the values that it needs. */
@Controller('v1/campaigns/:campaign')
@TakesCaller()
export class CommandsController {
  constructor(
    private readonly commandHandler: CommandHandler,
    private readonly decider: Decider,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  @Post('commands')
  @TakesConditions()
  @Route({ id: 'sendCommand', summary: 'Do something at the table', reply: replySchema })
  async send(
    @From() caller: Caller,
    @Body({ schema: describedBy(commandSchema) }) command: unknown,
    @Query({ schema: replyQuerySchema }) query: ReplyQuery,
    @Given() conditions: Conditions,
  ): Promise<CommandReply> {
    const receipt = await this.commandHandler.submit({
      caller,
      idempotency: conditions.idempotencyOf(command),
      ifMatch: conditions.ifMatch,
      decide: (head, speaker) => this.decider.decide(head, { command, ...speaker, chance: head.chance }),
    });
    return replyTo(this.rules, receipt, query);
  }

  @Post('actions/:action')
  @TakesConditions()
  @Route({ id: 'takeAction', summary: 'Take an action, with values for its needs', reply: replySchema })
  async take(
    @From() caller: Caller,
    @Param('action') action: string,
    @Body({ schema: answersSchema }) { values = {}, meta }: Answers,
    @Query({ schema: replyQuerySchema }) query: ReplyQuery,
    @Given() conditions: Conditions,
  ): Promise<CommandReply> {
    const receipt = await this.commandHandler.submit({
      caller,
      idempotency: conditions.idempotencyOf({ action, values, ...(meta && { meta }) }),
      ifMatch: conditions.ifMatch,
      // Looked up only here, so that a repeat gets its first reply though the action is gone by then.
      decide: (head, speaker) => {
        const made = commandOfAction(this.rules, head, speaker.seat, action, values);
        if (made instanceof Refusal) return made;
        const command = { ...made, ...(meta && { meta }) };
        return this.decider.decide(head, { command, ...speaker, chance: head.chance });
      },
    });
    return replyTo(this.rules, receipt, query);
  }
}

import { finished } from 'node:stream';
import { Controller, Get, Headers, Inject, Query, Res } from '@nestjs/common';
import { ApiHeader, ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import { type Caller, From } from '../access/caller.js';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { DatabaseAway } from '../database/database.js';
import { Problem } from '../http/problem.js';
import { wholeNumber } from '../http/query.js';
import { Route } from '../http/route.js';
import { EventLog } from '../log/event-log.js';
import { RULES } from '../packs/built-in-rules.js';
import { LOGGER } from '../server/logger.js';
import { Feeds } from './feeds.js';
import { Follower } from './follower.js';
import { EVENT_STREAM } from './messages.js';
import { sendMessages } from './send-messages.js';

const querySchema = z.strictObject({
  after: wholeNumber(0).default(0).describe('Start after this seq.'),
});

@Controller('v1/campaigns/:campaign/stream')
@ForSeats()
export class StreamController {
  constructor(
    private readonly feeds: Feeds,
    private readonly log: EventLog,
    @Inject(RULES) private readonly rules: Rulebook,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  @Get()
  @ApiProduces(EVENT_STREAM)
  @ApiHeader({ name: 'last-event-id', required: false, description: 'A seq, used in place of `after`.' })
  @Route({
    id: 'streamEvents',
    summary: 'The log as this seat sees it, from a cursor and on into live play',
    reply: z
      .string()
      .describe(
        'Server-sent events. An unnamed one has a seq as its `id` and an Event as its `data`. ' +
          'One named `head` has `{seq, waiting}`, and comes when caught up and after each command.',
      ),
  })
  async follow(
    @From() caller: Caller,
    @Seated() { head }: Reader,
    @Query({ schema: querySchema }) query: z.infer<typeof querySchema>,
    @Res() reply: FastifyReply,
    @Headers('last-event-id') lastEventId?: string,
  ): Promise<void> {
    const after = lastEventId ? seqOf(lastEventId) : query.after;
    const stream = new AbortController();
    finished(reply.raw, () => stream.abort());

    const feed = this.feeds.join(head, stream);
    const follower = new Follower(this.log, this.rules, { caller, feed, admitted: head.seq, after });
    try {
      await sendMessages(reply, follower.messages(stream.signal), stream.signal);
    } catch (err) {
      // The status has been sent. A reader learns why its stream ended when it asks again.
      const isExpected = stream.signal.aborted || err instanceof Problem || err instanceof DatabaseAway;
      if (!isExpected) this.logger.error({ err }, 'a stream failed');
    } finally {
      stream.abort();
    }
  }
}

function seqOf(lastEventId: string): number {
  const { data: seq } = wholeNumber(0).safeParse(lastEventId);
  if (seq === undefined)
    throw new Problem('invalid', 'Last-Event-ID: must be the seq of an event, a whole number.');
  return seq;
}

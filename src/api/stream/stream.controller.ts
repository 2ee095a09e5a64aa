import { finished } from 'node:stream';
import { Controller, Get, Headers, Inject, Query, Res } from '@nestjs/common';
import { ApiHeader, ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { z } from 'zod';
import { listingFor } from '../../../machines/campaign/actions.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { askerOf } from '../../http/access/asker.js';
import { type Caller, From } from '../../http/access/caller.js';
import { ForSeats, takeReader } from '../../http/access/seat.guard.js';
import { appHolding } from '../../http/access/app-token.js';
import { Database, DatabaseAway } from '../../platform/database/database.js';
import { Problem, unlessRefused } from '../../platform/problem.js';
import { flag, wholeNumber } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { EventLog } from '../../log/event-log.js';
import { RULES } from '../../log/built-in-rules.js';
import { LOGGER } from '../../platform/logger.js';
import { actionsQuery } from '../play/actions.controller.js';
import { Feeds } from './feeds.js';
import { Follower } from './follower.js';
import { EVENT_STREAM } from './messages.js';
import { lastShared } from './resume.js';
import { sendMessages } from './send-messages.js';
import { FairQueue } from '../../http/fair-queue.js';

const querySchema = z.strictObject({
  after: wholeNumber(0)
    .optional()
    .describe('Start after this seq. By default that is 0, but a stream with `view` sends no events.'),
  since: z.iso
    .datetime()
    .optional()
    .describe(
      'The `at` of the event that you start after. With it, you miss nothing after a restore from backup.',
    ),
  view: flag
    .optional()
    .describe(
      "Also send the seat's state and actions, and then what changes. The fields below choose its actions.",
    ),
  ...actionsQuery.shape,
});

@Controller('v1/campaigns/:campaign/stream')
@ForSeats()
export class StreamController {
  /** Or one seat's streams, all catching up, would put their pages ahead of every table's commands. */
  private readonly catchingUp = new FairQueue({ atOnce: 4, eachAtOnce: 2 });

  constructor(
    private readonly feeds: Feeds,
    private readonly log: EventLog,
    private readonly database: Database,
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
          'One named `head` has `{seq, waiting}`, and comes when caught up and after each command. ' +
          'One named `restored` has `{after}`, and comes first if the log has lost the event that `since` stands for. ' +
          'With `view`, the first `head` follows a `view`, which has `{seq, state, actions}`. ' +
          'A later one may follow a `patch`, which has `{seq, patch}`: a JSON Patch (RFC 6902) of the state and the actions.',
      ),
  })
  async follow(
    @From() caller: Caller,
    @Query({ schema: querySchema })
    { after: asked, since, view: wantsView, ...filter }: z.infer<typeof querySchema>,
    @Res() reply: FastifyReply,
    @Headers('last-event-id') lastEventId?: string,
  ): Promise<void> {
    const { seat, head } = takeReader(reply.request);
    const cursor = lastEventId ? seqOf(lastEventId) : (asked ?? (wantsView ? undefined : 0));
    const view = wantsView ? filter : undefined;
    const [field] = Object.keys(filter);
    if (field !== undefined && !view)
      throw new Problem(
        'invalid',
        `${field}: it chooses the actions of a view. Add view=true, or leave it out.`,
      );
    // Once the stream has begun, it is too late to refuse.
    if (view) unlessRefused(listingFor(this.rules, head, seat, { character: view.character }));

    if (since !== undefined && (asked === undefined || lastEventId))
      throw new Problem(
        'invalid',
        'since: it is the time of the event at `after`. Send the two, and no Last-Event-ID.',
      );
    const after = asked && since ? await lastShared(this.log, head, asked, Date.parse(since)) : cursor;

    const stream = new AbortController();
    finished(reply.raw, () => stream.abort());

    const feed = this.feeds.join(head, stream);
    const following = { caller, feed, admitted: head.seq, after, restored: after !== cursor, view };
    const asker = { party: head.campaign, name: askerOf(reply.request).name, gone: stream.signal };
    const follower = new Follower(this.log, this.rules, {
      ...following,
      inTurn: (read) => this.catchingUp.take(asker, read),
    });
    // Not awaited: as long as this call lasts, it keeps the state that the stream began with.
    void this.send(reply, caller, follower, stream);
  }

  /** A follower learns from the log that a seat's token has ended. Of an app's, only the database knows. */
  private async nextFor(
    { app, tokenHash }: Caller,
    follower: Follower,
    signal: AbortSignal,
  ): Promise<string> {
    const messages = await follower.nextMessages(signal);
    if (app && !(await appHolding(this.database, tokenHash)))
      throw new Problem('unauthenticated', "The app's token has ended.");
    return messages;
  }

  private async send(
    reply: FastifyReply,
    caller: Caller,
    follower: Follower,
    stream: AbortController,
  ): Promise<void> {
    try {
      await sendMessages(reply, () => this.nextFor(caller, follower, stream.signal), stream.signal);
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

import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { Aims } from '../../../machines/analysis/story/aims.js';
import { fits } from '../../../machines/analysis/story/filter.js';
import { aimsSeenBy } from '../../../machines/analysis/story/played.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { Route } from '../../http/route.js';
import { EventLog, type Span } from '../../log/event-log.js';
import type { Head } from '../../log/state-cache.js';
import { SessionIndex, sessionIn } from '../../log/session-index.js';
import { CommandReader } from './command-reader.js';
import { pageOf, type PageQuery, pageQuerySchema, pageReplyFields, readsBackwards } from './page.js';
import { eventSchema, eventsFor, type ShownEvent } from '../../log/shown-event.js';
import { ReadsThePast } from '../../http/reading-turns.js';
import { paced } from '../../platform/paced.js';
import { bytesOf, ReplyRoom } from './reply-room.js';

const replySchema = z.object({
  events: z.array(eventSchema),
  ...pageReplyFields,
});

export interface EventsReply {
  events: ShownEvent[];
  next: number;
  more: boolean;
}

@Controller('v1/campaigns/:campaign/events')
@ForSeats()
@ReadsThePast()
export class EventsController {
  constructor(
    private readonly log: EventLog,
    private readonly sessionIndex: SessionIndex,
    private readonly commandReader: CommandReader,
  ) {}

  @Get()
  @Route({ id: 'listEvents', summary: 'A page of the log, as this seat sees it', reply: replySchema })
  async list(
    @Seated() { seat, head }: Reader,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<EventsReply> {
    const { next, more, ...span } = pageOf(query, await this.spanOf(head, query.session));
    const backwards = readsBackwards(query);
    const aims = query.character ? await this.aimsWithin({ seat, head }, span) : undefined;
    const room = new ReplyRoom();
    const events: ShownEvent[] = [];
    const inOrder = (): ShownEvent[] => (backwards ? events.toReversed() : events);

    for await (const page of this.log.pages(head.campaign, span, backwards ? 'backwards' : 'forwards')) {
      for await (const event of paced(eventsFor(seat, page))) {
        if (!fits(query, [event], aims?.get(event.command.firstSeq) ?? new Aims())) continue;
        if (!room.take(bytesOf([event])))
          return { events: inOrder(), next: event.seq + (backwards ? 1 : -1), more: true };
        events.push(event);
      }
    }
    return { events: inOrder(), next, more };
  }

  /** By each command's first seq. What is aimed at whom may have been said before the page. */
  private async aimsWithin(
    { seat, head }: Pick<Reader, 'seat' | 'head'>,
    span: Span,
  ): Promise<Map<number, Aims>> {
    const aims = new Map<number, Aims>();
    if (span.firstSeq > span.lastSeq) return aims;
    const lastSeq = await this.commandReader.endOfCommandAt(head.campaign, span.lastSeq);
    for await (const command of this.commandReader.commands(head.campaign, { ...span, lastSeq }))
      aims.set(command.firstSeq, aimsSeenBy(seat, command));
    return aims;
  }

  private async spanOf({ campaign, seq }: Head, session: number | undefined): Promise<Span> {
    if (session === undefined) return { firstSeq: 1, lastSeq: seq };
    const { firstSeq, lastSeq } = sessionIn(await this.sessionIndex.outline(campaign, seq), session);
    // A session's first event, which opens it, is the last of the command before.
    return { firstSeq: Math.max(1, firstSeq - 1), lastSeq };
  }
}

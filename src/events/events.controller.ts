import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { fits } from '../../machines/analysis/story/filter.js';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { Route } from '../http/route.js';
import { EventLog, type Span } from '../log/event-log.js';
import type { Head } from '../log/heads.js';
import { Landmarks, sessionIn } from '../log/landmarks.js';
import { pageOf, type PageQuery, pageQuerySchema, pageReplyFields } from './page.js';
import { eventSchema, eventsFor, type ShownEvent } from './shown-event.js';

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
export class EventsController {
  constructor(
    private readonly log: EventLog,
    private readonly landmarks: Landmarks,
  ) {}

  @Get()
  @Route({ id: 'listEvents', summary: 'A page of the log, as this seat sees it', reply: replySchema })
  async list(
    @Seated() { seat, head }: Reader,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<EventsReply> {
    const { next, more, ...span } = pageOf(query, await this.spanOf(head, query.session));
    const events = eventsFor(seat, await this.log.read(head.campaign, span));
    return { events: events.filter((event) => fits(query, [event])), next, more };
  }

  private async spanOf({ campaign, seq }: Head, session: number | undefined): Promise<Span> {
    if (session === undefined) return { firstSeq: 1, lastSeq: seq };
    const { firstSeq, lastSeq } = sessionIn(await this.landmarks.outline(campaign, seq), session);
    // A session's first event, which opens it, is the last of the command before.
    return { firstSeq: Math.max(1, firstSeq - 1), lastSeq };
  }
}

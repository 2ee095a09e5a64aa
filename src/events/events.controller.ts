import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { Route } from '../http/route.js';
import { EventLog } from '../log/event-log.js';
import { pageOf, type PageQuery, pageQuerySchema } from './page.js';
import { eventSchema, eventsFor, type ShownEvent } from './shown-event.js';

const replySchema = z.object({
  events: z.array(eventSchema),
  next: z.int().describe('The last seq scanned. Send it as `after`, or as `before` when reading backwards.'),
  more: z.boolean(),
});

export interface EventsReply {
  events: ShownEvent[];
  next: number;
  more: boolean;
}

@Controller('v1/campaigns/:campaign/events')
@ForSeats()
export class EventsController {
  constructor(private readonly log: EventLog) {}

  @Get()
  @Route({ id: 'listEvents', summary: 'A page of the log, as this seat sees it', reply: replySchema })
  async list(
    @Seated() { seat, head }: Reader,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<EventsReply> {
    const { next, more, ...span } = pageOf(query, head.seq);
    return { events: eventsFor(seat, await this.log.read(head.campaign, span)), next, more };
  }
}

import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { sessionSchema } from '../../machines/analysis/story/sessions.js';
import { stepOf, stepSchema } from '../../machines/analysis/story/step.js';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { pageQuerySchema, pageReplyFields } from '../events/page.js';
import { NoQuery, pageSize } from '../http/query.js';
import { Route } from '../http/route.js';
import { Landmarks, sessionIn } from '../log/landmarks.js';
import { Chronicle } from './chronicle.js';

const sessionsSchema = z.object({ sessions: z.array(sessionSchema) });

const querySchema = pageQuerySchema.extend({ limit: pageSize(50, 200) });
const replySchema = z.object({ steps: z.array(stepSchema), ...pageReplyFields });

@Controller('v1/campaigns/:campaign')
@ForSeats()
export class ReplayController {
  constructor(
    private readonly landmarks: Landmarks,
    private readonly chronicle: Chronicle,
  ) {}

  @Get('sessions')
  @NoQuery()
  @Route({ id: 'listSessions', summary: 'The play sessions, the open one last', reply: sessionsSchema })
  async sessions(@Seated() { head }: Reader): Promise<z.infer<typeof sessionsSchema>> {
    const { sessions } = await this.landmarks.outline(head.campaign, head.seq);
    return { sessions };
  }

  @Get('replay')
  @Route({
    id: 'getReplay',
    summary: 'The story, a command at a time, as this seat saw it',
    reply: replySchema,
  })
  async replay(
    @Seated() { seat, head }: Reader,
    @Query({ schema: querySchema }) query: z.infer<typeof querySchema>,
  ): Promise<z.infer<typeof replySchema>> {
    const outline = await this.landmarks.outline(head.campaign, head.seq);
    const { session, ...rest } = query;
    const within = session === undefined ? { firstSeq: 1, lastSeq: head.seq } : sessionIn(outline, session);
    const { items: steps, ...page } = await this.chronicle.search(head.campaign, within, rest, (command) => {
      const step = stepOf(command, { seat, rewinds: outline.rewinds }, rest);
      return step ? [step] : [];
    });
    return { steps, ...page };
  }
}

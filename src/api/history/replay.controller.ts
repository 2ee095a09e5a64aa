import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { sessionSchema } from '../../../machines/analysis/story/sessions.js';
import { stepOf, stepSchema } from '../../../machines/analysis/story/step.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { pageQuerySchema, pageReplyFields } from './page.js';
import { NoQuery, pageSize } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { SessionIndex, sessionIn } from '../../log/session-index.js';
import { CommandReader } from './command-reader.js';
import { ReadsThePast } from '../../http/reading-turns.js';

const sessionsSchema = z.object({ sessions: z.array(sessionSchema) });

const querySchema = pageQuerySchema.extend({ limit: pageSize(50, 200) });
const replySchema = z.object({ steps: z.array(stepSchema), ...pageReplyFields });

@Controller('v1/campaigns/:campaign')
@ForSeats()
@ReadsThePast()
export class ReplayController {
  constructor(
    private readonly sessionIndex: SessionIndex,
    private readonly commandReader: CommandReader,
  ) {}

  @Get('sessions')
  @NoQuery()
  @Route({ id: 'listSessions', summary: 'The play sessions, the open one last', reply: sessionsSchema })
  async sessions(@Seated() { head }: Reader): Promise<z.infer<typeof sessionsSchema>> {
    const { sessions } = await this.sessionIndex.outline(head.campaign, head.seq);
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
    const { session, ...rest } = query;
    const rewinds = await this.sessionIndex.rewinds(head.campaign, head.seq);
    const within =
      session === undefined
        ? { firstSeq: 1, lastSeq: head.seq }
        : sessionIn(await this.sessionIndex.outline(head.campaign, head.seq), session);
    const { items: steps, ...page } = await this.commandReader.search(
      head.campaign,
      within,
      rest,
      (command) => {
        const step = stepOf(command, { seat, rewinds }, rest);
        return step ? [step] : [];
      },
    );
    return { steps, ...page };
  }
}

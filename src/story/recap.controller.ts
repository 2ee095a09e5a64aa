import { Controller, Get, Inject, Query, StreamableFile } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { z } from 'zod';
import { Recap } from '../../machines/analysis/recap/recap.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { Problem } from '../http/problem.js';
import { wholeNumber } from '../http/query.js';
import { Route } from '../http/route.js';
import { History } from '../log/history.js';
import { Landmarks, sessionIn } from '../log/landmarks.js';
import { RULES } from '../packs/built-in-rules.js';
import { Chronicle } from './chronicle.js';

const querySchema = z.strictObject({
  session: wholeNumber(1).optional().describe('By default, the open one.'),
  version: z.enum(['gm', 'players']).optional().describe("A GM gets the GM's unless they ask otherwise."),
});

@Controller('v1/campaigns/:campaign/recap')
@ForSeats()
export class RecapController {
  constructor(
    @Inject(RULES) private readonly rules: Rulebook,
    private readonly history: History,
    private readonly landmarks: Landmarks,
    private readonly chronicle: Chronicle,
  ) {}

  @Get()
  @Route({ id: 'getRecap', summary: 'A session as Markdown, to paste into a chat or notes' })
  @ApiOkResponse({ content: { 'text/markdown': { schema: { type: 'string' } } } })
  async get(
    @Seated() { seat, head }: Reader,
    @Query({ schema: querySchema }) query: z.infer<typeof querySchema>,
  ): Promise<StreamableFile> {
    const { version = seat.role === 'gm' ? 'gm' : 'players' } = query;
    if (version === 'gm' && seat.role !== 'gm')
      throw new Problem('forbidden', "version: only a GM reads the GM's version. Leave it out.");

    const outline = await this.landmarks.outline(head.campaign, head.seq);
    const session = sessionIn(outline, query.session);
    const start = await this.history.at(head.campaign, outline.rewinds.lastLiveBy(session.firstSeq - 1));
    const recap = new Recap(session, version, outline.rewinds, start.state);
    for await (const command of this.chronicle.commands(head.campaign, session)) recap.follow(command);
    return new StreamableFile(Buffer.from(recap.markdown(this.rules)), {
      type: 'text/markdown; charset=utf-8',
    });
  }
}

import { Controller, Get, Inject, Param, Query, type StreamableFile } from '@nestjs/common';
import { z } from 'zod';
import { designOf } from '../../../machines/analysis/design.js';
import { overlayOf } from '../../../machines/analysis/usage/overlay.js';
import { playsSchema, type Usage, usageSchema } from '../../../machines/analysis/usage/usage.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { AnalysisPool } from '../analysis/analysis-pool.js';
import { DiagramRoute, fileOf, formatField, viewField } from './diagram-route.js';
import { wholeNumber } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { EventLog } from '../../log/event-log.js';
import { SessionIndex } from '../../log/session-index.js';
import { RULES } from '../../log/built-in-rules.js';
import { campaignPlays, campaignUsage, type UsageSources } from './campaign-usage.js';
import { ReadsThePast } from '../../http/reading-turns.js';
import { type Asker, Asking } from '../../http/access/asker.js';

const querySchema = z.strictObject({
  session: wholeNumber(1).optional().describe('By default, the whole campaign.'),
});
const diagramQuerySchema = querySchema.extend({ format: formatField, view: viewField });
const listSchema = z.object({ machines: z.array(playsSchema) });

@Controller('v1/campaigns/:campaign/usage')
@ForSeats()
@ReadsThePast()
export class UsageController {
  private readonly sources: UsageSources;

  constructor(
    private readonly analysisPool: AnalysisPool,
    @Inject(RULES) rules: Rulebook,
    log: EventLog,
    sessionIndex: SessionIndex,
  ) {
    this.sources = { rules, log, sessionIndex };
  }

  @Get()
  @Route({ id: 'listUsage', summary: 'How often each machine was played', reply: listSchema })
  async list(
    @Asking() asker: Asker,
    @Seated() reader: Reader,
    @Query({ schema: querySchema }) { session }: z.output<typeof querySchema>,
  ): Promise<z.output<typeof listSchema>> {
    return { machines: await campaignPlays({ ...this.sources, gone: asker.gone }, reader, session) };
  }

  @Get(':machine')
  @Route({ id: 'getUsage', summary: "A machine's real play, beside what was expected", reply: usageSchema })
  usage(
    @Asking() asker: Asker,
    @Seated() reader: Reader,
    @Param('machine') machine: string,
    @Query({ schema: querySchema }) { session }: z.output<typeof querySchema>,
  ): Promise<Usage> {
    return campaignUsage({ ...this.sources, gone: asker.gone }, reader, machine, session);
  }

  @Get(':machine/diagram')
  @DiagramRoute('getUsageDiagram', "A machine's real play, laid over its diagram")
  async diagram(
    @Asking() asker: Asker,
    @Seated() reader: Reader,
    @Param('machine') machine: string,
    @Query({ schema: diagramQuerySchema }) { session, ...drawn }: z.output<typeof diagramQuerySchema>,
  ): Promise<StreamableFile> {
    const play = overlayOf(
      await campaignUsage({ ...this.sources, gone: asker.gone }, reader, machine, session),
    );
    return fileOf(
      await this.analysisPool.ask(asker, 'diagram', designOf(reader.head.state), { machine, ...drawn, play }),
    );
  }
}

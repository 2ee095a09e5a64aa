import { Controller, Get, Inject, Param, Query, type StreamableFile } from '@nestjs/common';
import { z } from 'zod';
import { designOf } from '../../machines/analysis/design.js';
import { overlayOf } from '../../machines/analysis/usage/overlay.js';
import { playsSchema, type Usage, usageSchema } from '../../machines/analysis/usage/usage.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { Analyst } from '../design/analyst.js';
import { DiagramRoute, fileOf, formatField } from '../design/diagram-route.js';
import { wholeNumber } from '../http/query.js';
import { Route } from '../http/route.js';
import { EventLog } from '../log/event-log.js';
import { Landmarks } from '../log/landmarks.js';
import { RULES } from '../packs/built-in-rules.js';
import { campaignPlays, campaignUsage, type UsageSources } from './campaign-usage.js';

const querySchema = z.strictObject({
  session: wholeNumber(1).optional().describe('By default, the whole campaign.'),
});
const diagramQuerySchema = querySchema.extend({ format: formatField });
const listSchema = z.object({ machines: z.array(playsSchema) });

@Controller('v1/campaigns/:campaign/usage')
@ForSeats()
export class UsageController {
  private readonly sources: UsageSources;

  constructor(
    private readonly analyst: Analyst,
    @Inject(RULES) rules: Rulebook,
    log: EventLog,
    landmarks: Landmarks,
  ) {
    this.sources = { rules, log, landmarks };
  }

  @Get()
  @Route({ id: 'listUsage', summary: 'How often each machine was played', reply: listSchema })
  async list(
    @Seated() reader: Reader,
    @Query({ schema: querySchema }) { session }: z.output<typeof querySchema>,
  ): Promise<z.output<typeof listSchema>> {
    return { machines: await campaignPlays(this.sources, reader, session) };
  }

  @Get(':machine')
  @Route({ id: 'getUsage', summary: "A machine's real play, beside what was expected", reply: usageSchema })
  usage(
    @Seated() reader: Reader,
    @Param('machine') machine: string,
    @Query({ schema: querySchema }) { session }: z.output<typeof querySchema>,
  ): Promise<Usage> {
    return campaignUsage(this.sources, reader, machine, session);
  }

  @Get(':machine/diagram')
  @DiagramRoute('getUsageDiagram', "A machine's real play, laid over its diagram")
  async diagram(
    @Seated() reader: Reader,
    @Param('machine') machine: string,
    @Query({ schema: diagramQuerySchema }) { session, format }: z.output<typeof diagramQuerySchema>,
  ): Promise<StreamableFile> {
    const play = overlayOf(await campaignUsage(this.sources, reader, machine, session));
    return fileOf(await this.analyst.ask('diagram', designOf(reader.head.state), { machine, format, play }));
  }
}

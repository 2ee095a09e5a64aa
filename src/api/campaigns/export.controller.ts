import { Controller, Get, StreamableFile } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import { z } from 'zod';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { EventLog } from '../../log/event-log.js';
import { JSON_LINES } from '../../log/export/format.js';
import { exportFor } from '../../log/export/write-export.js';

@Controller('v1/campaigns/:campaign/export')
@ForSeats()
export class ExportController {
  constructor(private readonly log: EventLog) {}

  @Get()
  @NoQuery()
  @ApiProduces(JSON_LINES)
  @Route({
    id: 'exportCampaign',
    summary: 'The whole log as this seat may see it, with all that an audit needs',
    reply: z.string().describe('JSON Lines: a header, then one event a line.'),
  })
  export(@Seated() { seat, head }: Reader): StreamableFile {
    return new StreamableFile(exportFor({ seat, head }, this.log), {
      type: JSON_LINES,
      disposition: `attachment; filename="${head.campaign}-${head.seq}.jsonl"`,
    });
  }
}

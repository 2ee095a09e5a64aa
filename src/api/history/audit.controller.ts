import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { ExportFault } from '../export/export-fault.js';
import { readExport } from '../export/read-export.js';
import { exportFor } from '../export/write-export.js';
import { Route } from '../http/route.js';
import { EventLog } from '../log/event-log.js';
import { audit } from './audit.js';
import { linesOfRolls } from './verdict.js';

const querySchema = z.strictObject({
  head: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, "must be an event's whole hash: 64 hex digits")
    .optional()
    .describe('A hash noted earlier, which the chain must pass through.'),
});

const verdictSchema = z.discriminatedUnion('ok', [
  z.object({
    ok: z.literal(true),
    head: z.object({ seq: z.int(), hash: z.string() }),
    hidden: z.int().describe('Events of which the seat gets only a digest.'),
    notedAt: z.int().optional().describe('The seq that has the noted hash.'),
    dice: z
      .array(z.string())
      .describe('Sentences on the rolls that were recomputed, and those that were not.'),
  }),
  z.object({ ok: z.literal(false), fault: z.object({ seq: z.int().optional(), reason: z.string() }) }),
]);

@Controller('v1/campaigns/:campaign/audit')
@ForSeats()
export class AuditController {
  constructor(private readonly log: EventLog) {}

  @Get()
  @Route({ id: 'auditCampaign', summary: "Audit this seat's export on the server", reply: verdictSchema })
  async audit(
    @Seated() reader: Reader,
    @Query({ schema: querySchema }) query: z.output<typeof querySchema>,
  ): Promise<z.output<typeof verdictSchema>> {
    try {
      const log = await readExport(exportFor(reader, this.log));
      const { head, hidden, notedAt, rolls } = await audit(log, { noted: query.head?.toLowerCase() });
      return { ok: true, head, hidden, notedAt, dice: linesOfRolls(rolls) };
    } catch (error) {
      if (error instanceof ExportFault) return { ok: false, fault: { seq: error.seq, reason: error.reason } };
      throw error;
    }
  }
}

import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { ForSeats, Seated } from '../../http/access/seat.guard.js';
import type { Reader } from '../../log/reader.js';
import { ExportFault } from '../../log/export/export-fault.js';
import { readExport } from '../../log/export/read-export.js';
import { exportFor } from '../../log/export/write-export.js';
import { Route } from '../../http/route.js';
import { EventLog } from '../../log/event-log.js';
import { audit } from '../../log/audit/audit.js';
import { linesOfRolls } from '../../log/audit/verdict.js';
import { ReadsThePast } from '../../http/reading-turns.js';
import { type Asker, Asking } from '../../http/access/asker.js';
import { whileWanted } from '../../http/access/hang-up.js';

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
    erased: z.int().optional().describe('Notes and whispers whose words have been erased, if there are any.'),
    notedAt: z.int().optional().describe('The seq that has the noted hash.'),
    dice: z
      .array(z.string())
      .describe('Sentences on the rolls that were recomputed, and those that were not.'),
  }),
  z.object({ ok: z.literal(false), fault: z.object({ seq: z.int().optional(), reason: z.string() }) }),
]);

@Controller('v1/campaigns/:campaign/audit')
@ForSeats()
@ReadsThePast()
export class AuditController {
  constructor(private readonly log: EventLog) {}

  @Get()
  @Route({ id: 'auditCampaign', summary: "Audit this seat's export on the server", reply: verdictSchema })
  async audit(
    @Asking() { gone }: Asker,
    @Seated() reader: Reader,
    @Query({ schema: querySchema }) query: z.output<typeof querySchema>,
  ): Promise<z.output<typeof verdictSchema>> {
    try {
      const log = await readExport(whileWanted<Uint8Array>(exportFor(reader, this.log), gone));
      const { head, hidden, erased, notedAt, rolls } = await audit(log, { noted: query.head?.toLowerCase() });
      return { ok: true, head, hidden, erased, notedAt, dice: linesOfRolls(rolls) };
    } catch (error) {
      if (error instanceof ExportFault) return { ok: false, fault: { seq: error.seq, reason: error.reason } };
      throw error;
    }
  }
}

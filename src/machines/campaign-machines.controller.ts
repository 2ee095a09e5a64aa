import { Controller, Get, Inject, Param, Query, StreamableFile } from '@nestjs/common';
import { machinesOf } from '../../machines/analysis/catalogue.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import { ForSeats, type Reader, Seated } from '../access/seat.guard.js';
import { NoQuery } from '../http/query.js';
import { Route } from '../http/route.js';
import { RULES } from '../packs/built-in-rules.js';
import {
  diagramOf,
  type DiagramQuery,
  diagramQuerySchema,
  DiagramRoute,
  type MachineList,
  machineListSchema,
} from './diagram.js';

@Controller('v1/campaigns/:campaign/machines')
@ForSeats()
export class CampaignMachinesController {
  constructor(@Inject(RULES) private readonly rules: Rulebook) {}

  @Get()
  @NoQuery()
  @Route({
    id: 'listCampaignMachines',
    summary: "The machines of this campaign's packs",
    reply: machineListSchema,
  })
  list(@Seated() { head }: Reader): MachineList {
    return { machines: machinesOf(this.rules, head.state) };
  }

  @Get(':machine/diagram')
  @DiagramRoute('getCampaignDiagram')
  diagram(
    @Seated() { head }: Reader,
    @Param('machine') id: string,
    @Query({ schema: diagramQuerySchema }) query: DiagramQuery,
  ): StreamableFile {
    return diagramOf(this.rules, id, query, head.state);
  }
}

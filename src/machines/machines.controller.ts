import { Controller, Get, Inject, Param, Query, StreamableFile } from '@nestjs/common';
import { machinesOf } from '../../machines/analysis/catalogue.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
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

@Controller('v1/machines')
export class MachinesController {
  constructor(@Inject(RULES) private readonly rules: Rulebook) {}

  @Get()
  @NoQuery()
  @Route({ id: 'listMachines', summary: 'The built-in machines', reply: machineListSchema })
  list(): MachineList {
    return { machines: machinesOf(this.rules) };
  }

  @Get(':machine/diagram')
  @DiagramRoute('getDiagram')
  diagram(
    @Param('machine') id: string,
    @Query({ schema: diagramQuerySchema }) query: DiagramQuery,
  ): StreamableFile {
    return diagramOf(this.rules, id, query);
  }
}

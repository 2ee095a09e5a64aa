import { Get, Param, Query, type StreamableFile, type Type } from '@nestjs/common';
import { z } from 'zod';
import type { Design } from '../../../machines/analysis/design.js';
import { type Paths, pathsSchema } from '../../../machines/analysis/paths/schema.js';
import { asQuery, NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { AnalysisPool } from '../analysis/analysis-pool.js';
import { DiagramRoute, fileOf, machineFormatField, rollFields, viewField } from './diagram-route.js';
import { Designed, type RouteScope } from './route-scope.js';
import { type Asker, Asking } from '../../http/access/asker.js';

const listSchema = z.object({ machines: z.array(z.object({ id: z.string(), title: z.string() })) });
const diagramQuery = asQuery(z.strictObject({ format: machineFormatField, view: viewField, ...rollFields }));
const pathsQuery = asQuery(z.strictObject(rollFields));

export function machinesController({ controller, id }: RouteScope): Type {
  @controller('machines')
  class MachinesController {
    constructor(private readonly analysisPool: AnalysisPool) {}

    @Get()
    @NoQuery()
    @Route({ id: id('list', 'Machines'), summary: 'The moves, and the other machines', reply: listSchema })
    async list(@Asking() asker: Asker, @Designed() design: Design): Promise<z.output<typeof listSchema>> {
      return { machines: await this.analysisPool.ask(asker, 'machines', design, undefined) };
    }

    @Get(':machine/diagram')
    @DiagramRoute(id('get', 'Diagram'), 'Draw the machine that runs')
    async diagram(
      @Asking() asker: Asker,
      @Designed() design: Design,
      @Param('machine') machine: string,
      @Query({ schema: diagramQuery }) query: z.output<typeof diagramQuery>,
    ): Promise<StreamableFile> {
      return fileOf(await this.analysisPool.ask(asker, 'diagram', design, { machine, ...query }));
    }

    @Get(':machine/paths')
    @Route({ id: id('get', 'Paths'), summary: 'The ways through a machine', reply: pathsSchema })
    paths(
      @Asking() asker: Asker,
      @Designed() design: Design,
      @Param('machine') machine: string,
      @Query({ schema: pathsQuery }) query: z.output<typeof pathsQuery>,
    ): Promise<Paths> {
      return this.analysisPool.ask(asker, 'paths', design, { machine, ...query });
    }
  }
  return MachinesController;
}

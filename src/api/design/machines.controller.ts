import { Get, Param, Query, type StreamableFile, type Type } from '@nestjs/common';
import { z } from 'zod';
import type { Design } from '../../machines/analysis/design.js';
import { type Paths, pathsSchema } from '../../machines/analysis/paths/schema.js';
import { asQuery, NoQuery } from '../http/query.js';
import { Route } from '../http/route.js';
import { Analyst } from './analyst.js';
import { DiagramRoute, fileOf, formatField, rollFields } from './diagram-route.js';
import { Designed, type Place } from './place.js';

const listSchema = z.object({ machines: z.array(z.object({ id: z.string(), title: z.string() })) });
const diagramQuery = asQuery(z.strictObject({ format: formatField, ...rollFields }));
const pathsQuery = asQuery(z.strictObject(rollFields));

export function machinesController({ controller, id }: Place): Type {
  @controller('machines')
  class MachinesController {
    constructor(private readonly analyst: Analyst) {}

    @Get()
    @NoQuery()
    @Route({ id: id('list', 'Machines'), summary: 'The moves, and the other machines', reply: listSchema })
    async list(@Designed() design: Design): Promise<z.output<typeof listSchema>> {
      return { machines: await this.analyst.ask('machines', design, undefined) };
    }

    @Get(':machine/diagram')
    @DiagramRoute(id('get', 'Diagram'), 'Draw the machine that runs')
    async diagram(
      @Designed() design: Design,
      @Param('machine') machine: string,
      @Query({ schema: diagramQuery }) query: z.output<typeof diagramQuery>,
    ): Promise<StreamableFile> {
      return fileOf(await this.analyst.ask('diagram', design, { machine, ...query }));
    }

    @Get(':machine/paths')
    @Route({ id: id('get', 'Paths'), summary: 'The ways through a machine', reply: pathsSchema })
    paths(
      @Designed() design: Design,
      @Param('machine') machine: string,
      @Query({ schema: pathsQuery }) query: z.output<typeof pathsQuery>,
    ): Promise<Paths> {
      return this.analyst.ask('paths', design, { machine, ...query });
    }
  }
  return MachinesController;
}

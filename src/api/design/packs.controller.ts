import { Get, Param, Post, Query, Req, type StreamableFile, type Type } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Design } from '../../../machines/analysis/design.js';
import { idField } from '../../../machines/core/fields.js';
import { AnalysisPool } from '../analysis/analysis-pool.js';
import { fileOf, rollFields } from './diagram-route.js';
import { Designed, type RouteScope, TakenVersions } from './route-scope.js';
import { asQuery, NoQuery } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { packTextOf, TakesPack } from './pack-body.js';
import { type Preview, previewSchema } from '../../tools/design/preview.js';
import { type Hints, hintsSchema } from '../../tools/hints/hints.js';
import type { Versions } from '../../tools/packs/prospect.js';
import { type Asker, Asking } from '../../http/access/asker.js';

const listSchema = z.object({
  packs: z.array(z.object({ id: z.string(), version: z.int(), name: z.string(), builtIn: z.boolean() })),
});
const previewQuery = asQuery(z.strictObject({ move: idField.optional(), ...rollFields }));
const hintsQuery = asQuery(
  z.strictObject({
    line: z.int().min(1).default(1),
    column: z.int().min(1).default(1).describe('In UTF-16 code units, from 1.'),
  }),
);

export function packsController({ controller, id }: RouteScope): Type {
  @controller('packs')
  class PacksController {
    constructor(private readonly analysisPool: AnalysisPool) {}

    @Get()
    @NoQuery()
    @Route({ id: id('list', 'Packs'), summary: 'The packs in play, in order', reply: listSchema })
    list(@Designed() { packs }: Design): z.output<typeof listSchema> {
      return { packs: packs.map(({ source, ...pin }) => ({ ...pin, builtIn: source === undefined })) };
    }

    @Get(':pack')
    @NoQuery()
    @Route({ id: id('get', 'Pack'), summary: 'A pack, or one move of it, as YAML to start from' })
    @ApiOkResponse({ content: { 'application/yaml': { schema: { type: 'string' } } } })
    async source(
      @Asking() asker: Asker,
      @Designed() design: Design,
      @Param('pack') pack: string,
    ): Promise<StreamableFile> {
      return fileOf({
        type: 'application/yaml',
        text: await this.analysisPool.ask(asker, 'source', design, { id: pack }),
      });
    }

    @Post('preview')
    @TakesPack()
    @Route({
      id: id('preview', 'Pack'),
      summary: 'Lint a pack, and draw one of its moves',
      reply: previewSchema,
    })
    async preview(
      @Asking() asker: Asker,
      @Designed() design: Design,
      @TakenVersions() versions: Versions,
      @Query({ schema: previewQuery }) query: z.output<typeof previewQuery>,
      @Req() request: FastifyRequest,
    ): Promise<Preview> {
      const text = await packTextOf(request);
      return this.analysisPool.ask(asker, 'preview', design, { text, versions, ...query });
    }

    @Post('hints')
    @TakesPack()
    @Route({
      id: id('get', 'PackHints'),
      summary: 'What can be written at a place in a pack, and what the word there means',
      reply: hintsSchema,
    })
    async hints(
      @Asking() asker: Asker,
      @Designed() design: Design,
      @Query({ schema: hintsQuery }) query: z.output<typeof hintsQuery>,
      @Req() request: FastifyRequest,
    ): Promise<Hints> {
      return this.analysisPool.ask(asker, 'hints', design, { text: await packTextOf(request), ...query });
    }
  }
  return PacksController;
}

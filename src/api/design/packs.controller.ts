import { Get, Param, Post, Query, Req, type StreamableFile, type Type } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Design } from '../../machines/analysis/design.js';
import { idField } from '../../machines/core/fields.js';
import { Analyst } from '../design/analyst.js';
import { fileOf, rollFields } from '../design/diagram-route.js';
import { Designed, type Place } from '../design/place.js';
import { asQuery, NoQuery } from '../http/query.js';
import { Route } from '../http/route.js';
import { packTextOf, TakesPack } from './pack-body.js';
import { type Preview, previewSchema } from './preview.js';

const listSchema = z.object({
  packs: z.array(z.object({ id: z.string(), version: z.int(), name: z.string(), builtIn: z.boolean() })),
});
const previewQuery = asQuery(z.strictObject({ move: idField.optional(), ...rollFields }));

export function packsController({ controller, id }: Place): Type {
  @controller('packs')
  class PacksController {
    constructor(private readonly analyst: Analyst) {}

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
    async source(@Designed() design: Design, @Param('pack') pack: string): Promise<StreamableFile> {
      return fileOf({
        type: 'application/yaml',
        text: await this.analyst.ask('source', design, { id: pack }),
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
      @Designed() design: Design,
      @Query({ schema: previewQuery }) query: z.output<typeof previewQuery>,
      @Req() request: FastifyRequest,
    ): Promise<Preview> {
      return this.analyst.ask('preview', design, { text: await packTextOf(request), ...query });
    }
  }
  return PacksController;
}

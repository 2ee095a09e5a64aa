import { Controller, Inject, Post, Req } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import { ForAdmin } from '../access/admin.guard.js';
import { ExportFault } from '../export/export-fault.js';
import { JSON_LINES } from '../export/format.js';
import { readExport } from '../export/read-export.js';
import { Problem } from '../http/problem.js';
import { NoQuery } from '../http/query.js';
import { Route } from '../http/route.js';
import { TakesUpload, uploadOf } from '../http/upload.js';
import { RULES } from '../packs/built-in-rules.js';
import { type Grant, grantSchema } from '../seats/new-seat.js';
import { Copies } from './copies.js';
import { importedSteps } from './imported-steps.js';

@Controller('v1/campaigns/import')
@ForAdmin()
export class ImportController {
  constructor(
    private readonly copies: Copies,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  @Post()
  @NoQuery()
  @TakesUpload()
  @ApiConsumes(JSON_LINES)
  @ApiBody({ description: "A GM's export, of any size.", schema: { type: 'string', format: 'binary' } })
  @Route({
    id: 'importCampaign',
    summary: "Make a new campaign from an export, and get the GM's token",
    status: 201,
    reply: grantSchema,
  })
  async import(@Req() request: FastifyRequest): Promise<Grant> {
    const upload = uploadOf(request);
    try {
      const file = await readExport(upload);
      const steps = importedSteps(this.rules, file);
      return await this.copies.make({ way: 'import', steps, seat: file.header.scope.seat });
    } catch (error) {
      throw error instanceof ExportFault ? new Problem('invalid', error.message.toWellFormed()) : error;
    } finally {
      await upload.return(undefined);
    }
  }
}

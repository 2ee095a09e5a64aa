import { Controller, Inject, Post, Query, Req } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { externalIdField } from '../../../machines/core/fields.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { App, ForOwners } from '../../http/access/admin.guard.js';
import { Conditions, Given, TakesKey } from '../../http/access/conditions.js';
import { ExportFault } from '../../log/export/export-fault.js';
import { JSON_LINES } from '../../log/export/format.js';
import { readExport } from '../../log/export/read-export.js';
import { Problem } from '../../platform/problem.js';
import { Route } from '../../http/route.js';
import { TakesUpload, uploadOf } from '../../http/upload.js';
import { RULES } from '../../log/built-in-rules.js';
import { type Grant, grantSchema } from '../../http/access/new-seat.js';
import { CampaignCopier } from './campaign-copier.js';
import { CampaignGrants } from './campaign-grants.js';
import { importedSteps } from './imported-steps.js';

const querySchema = z.strictObject({ externalId: externalIdField.optional() });

@Controller('v1/campaigns/import')
@ForOwners()
export class ImportController {
  constructor(
    private readonly copier: CampaignCopier,
    private readonly grants: CampaignGrants,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  @Post()
  @TakesKey()
  @TakesUpload()
  @ApiConsumes(JSON_LINES)
  @ApiBody({ description: "A GM's export, of any size.", schema: { type: 'string', format: 'binary' } })
  @Route({
    id: 'importCampaign',
    summary: "Make a new campaign from an export, and get the GM's token",
    status: 201,
    reply: grantSchema,
  })
  async import(
    @Req() request: FastifyRequest,
    @Given() conditions: Conditions,
    @Query({ schema: querySchema }) { externalId }: z.infer<typeof querySchema>,
    @App() app?: string,
  ): Promise<Grant> {
    const upload = uploadOf(request);
    try {
      const file = await readExport(upload);
      // The head's hash stands for the whole log, so a repeat need not be read any further.
      const { head, scope } = file.header;
      const asked = { import: head, scope, ...(externalId && { externalId }) };
      return await this.grants.once({ by: 'owner', app, externalId, conditions, asked }, (handOver) =>
        this.copier.make({
          way: 'import',
          steps: importedSteps(this.rules, file),
          seat: scope.seat,
          handOver,
        }),
      );
    } catch (error) {
      throw error instanceof ExportFault ? new Problem('invalid', error.message.toWellFormed()) : error;
    } finally {
      await upload.return(undefined);
    }
  }
}

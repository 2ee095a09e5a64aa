import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { newCampaignSchema } from '../../../machines/campaign/commands/setup.js';
import { App, ForOwners } from '../../http/access/admin.guard.js';
import { externalIdField } from '../../../machines/core/fields.js';
import { Conditions, Given, TakesKey } from '../../http/access/conditions.js';
import { NoQuery, pageSize } from '../../http/query.js';
import { Route } from '../../http/route.js';
import { type Grant, grantSchema } from '../../http/access/new-seat.js';
import { CampaignGrants, type Order } from './campaign-grants.js';
import {
  type CampaignPage,
  campaignPageSchema,
  CampaignsService,
  type NewCampaign,
} from './campaigns.service.js';

const querySchema = z.strictObject({
  after: z.uuid().optional().describe('The last id of the page before.'),
  limit: pageSize(100, 100),
  externalId: externalIdField.optional(),
});

@Controller('v1/campaigns')
@ForOwners()
export class CampaignsController {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly grants: CampaignGrants,
  ) {}

  @Post()
  @TakesKey()
  @NoQuery()
  @Route({
    id: 'createCampaign',
    summary: "Start a campaign, and get the GM's token",
    status: 201,
    reply: grantSchema,
  })
  create(
    @Body({ schema: newCampaignSchema }) asked: NewCampaign,
    @Given() conditions: Conditions,
    @App() app?: string,
  ): Promise<Grant> {
    const { externalId, ...newCampaign } = asked;
    const order: Order = { by: 'owner', app, externalId, conditions, asked: { create: asked } };
    return this.grants.once(order, (handOver) => this.campaigns.create(newCampaign, handOver));
  }

  @Get()
  @Route({
    id: 'listCampaigns',
    summary: 'List the campaigns, oldest first, or find one by its externalId',
    reply: campaignPageSchema,
  })
  list(
    @Query({ schema: querySchema }) query: z.infer<typeof querySchema>,
    @App() app?: string,
  ): Promise<CampaignPage> {
    return this.campaigns.list({ ...query, app });
  }

  @Delete(':campaign')
  @NoQuery()
  @Route({ id: 'deleteCampaign', summary: 'Delete a campaign and its log, for good', status: 204 })
  delete(@Param('campaign') campaign: string, @App() app?: string): Promise<void> {
    return this.campaigns.delete(campaign, app);
  }
}

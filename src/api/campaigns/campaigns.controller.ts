import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { newCampaignSchema } from '../../../machines/campaign/commands/setup.js';
import { ForAdmin } from '../../http/access/admin.guard.js';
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
});
type CampaignsQuery = z.infer<typeof querySchema>;

@Controller('v1/campaigns')
@ForAdmin()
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
    @Body({ schema: newCampaignSchema }) newCampaign: NewCampaign,
    @Given() conditions: Conditions,
  ): Promise<Grant> {
    const order: Order = { by: 'admin', conditions, asked: { create: newCampaign } };
    return this.grants.once(order, (handOver) => this.campaigns.create(newCampaign, handOver));
  }

  @Get()
  @Route({ id: 'listCampaigns', summary: 'List the campaigns, oldest first', reply: campaignPageSchema })
  list(@Query({ schema: querySchema }) { limit, after }: CampaignsQuery): Promise<CampaignPage> {
    return this.campaigns.list(limit, after);
  }

  @Delete(':campaign')
  @NoQuery()
  @Route({ id: 'deleteCampaign', summary: 'Delete a campaign and its log, for good', status: 204 })
  delete(@Param('campaign') campaign: string): Promise<void> {
    return this.campaigns.delete(campaign);
  }
}

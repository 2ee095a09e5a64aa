import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { newCampaignSchema } from '../../machines/campaign/setup.js';
import { ForAdmin } from '../access/admin.guard.js';
import { NoQuery, pageSize } from '../http/query.js';
import { Route } from '../http/route.js';
import { type Grant, grantSchema } from '../seats/new-seat.js';
import { type CampaignPage, campaignPageSchema, Campaigns, type NewCampaign } from './campaigns.js';

const querySchema = z.strictObject({
  after: z.uuid().optional().describe('The last id of the page before.'),
  limit: pageSize(100, 100),
});
type CampaignsQuery = z.infer<typeof querySchema>;

@Controller('v1/campaigns')
@ForAdmin()
export class CampaignsController {
  constructor(private readonly campaigns: Campaigns) {}

  @Post()
  @NoQuery()
  @Route({
    id: 'createCampaign',
    summary: "Start a campaign, and get the GM's token",
    status: 201,
    reply: grantSchema,
  })
  create(@Body({ schema: newCampaignSchema }) newCampaign: NewCampaign): Promise<Grant> {
    return this.campaigns.create(newCampaign);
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

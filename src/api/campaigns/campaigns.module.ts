import { Module } from '@nestjs/common';
import { LogModule } from '../../log/log.module.js';
import { CampaignCopier } from './campaign-copier.js';
import { CampaignGrants } from './campaign-grants.js';
import { CampaignsController } from './campaigns.controller.js';
import { CampaignsService } from './campaigns.service.js';
import { ExportController } from './export.controller.js';
import { ForksController } from './forks.controller.js';
import { ImportController } from './import.controller.js';

@Module({
  imports: [LogModule],
  controllers: [CampaignsController, ExportController, ImportController, ForksController],
  providers: [CampaignGrants, CampaignsService, CampaignCopier],
})
export class CampaignsModule {}

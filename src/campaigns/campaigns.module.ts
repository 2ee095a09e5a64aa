import { Module } from '@nestjs/common';
import { LogModule } from '../log/log.module.js';
import { CampaignsController } from './campaigns.controller.js';
import { Campaigns } from './campaigns.js';

@Module({ imports: [LogModule], controllers: [CampaignsController], providers: [Campaigns] })
export class CampaignsModule {}

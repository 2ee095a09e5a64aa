import { Module } from '@nestjs/common';
import { LogModule } from '../log/log.module.js';
import { CampaignMachinesController } from './campaign-machines.controller.js';
import { MachinesController } from './machines.controller.js';

@Module({ imports: [LogModule], controllers: [MachinesController, CampaignMachinesController] })
export class MachinesModule {}

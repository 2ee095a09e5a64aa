import { Module } from '@nestjs/common';
import { LogModule } from '../../log/log.module.js';
import { AuditController } from './audit.controller.js';
import { CommandReader } from './command-reader.js';
import { EventsController } from './events.controller.js';
import { RecapController } from './recap.controller.js';
import { ReplayController } from './replay.controller.js';
import { WhyController } from './why.controller.js';

@Module({
  imports: [LogModule],
  controllers: [EventsController, ReplayController, WhyController, RecapController, AuditController],
  providers: [CommandReader],
})
export class HistoryModule {}

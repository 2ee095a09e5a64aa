import { Module } from '@nestjs/common';
import { LogModule } from '../log/log.module.js';
import { Chronicle } from './chronicle.js';
import { RecapController } from './recap.controller.js';
import { ReplayController } from './replay.controller.js';
import { WhyController } from './why.controller.js';

@Module({
  imports: [LogModule],
  providers: [Chronicle],
  controllers: [ReplayController, WhyController, RecapController],
})
export class StoryModule {}

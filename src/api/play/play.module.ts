import { Module } from '@nestjs/common';
import { LogModule } from '../../log/log.module.js';
import { ActionsController } from './actions.controller.js';
import { CampaignQueue } from './campaign-queue.js';
import { CharactersController } from './characters.controller.js';
import { CommandHandler } from './command-handler.js';
import { CommandsController } from './commands.controller.js';
import { Decider } from './decider.js';
import { DryRunController } from './dry-run.controller.js';
import { StateController } from './state.controller.js';
import { UnavailableController } from './unavailable.controller.js';
import { RewindPreview } from './rewind-preview.js';

@Module({
  imports: [LogModule],
  controllers: [
    CommandsController,
    DryRunController,
    StateController,
    CharactersController,
    ActionsController,
    UnavailableController,
  ],
  providers: [RewindPreview, CampaignQueue, CommandHandler, Decider],
  exports: [CommandHandler, Decider],
})
export class PlayModule {}

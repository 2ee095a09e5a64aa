import { Module } from '@nestjs/common';
import { LogModule } from '../log/log.module.js';
import { CommandsController } from './commands.controller.js';
import { DryRunController } from './dry-run.controller.js';
import { Judge } from './judge.js';
import { Referee } from './referee.js';
import { Turns } from './turns.js';

@Module({
  imports: [LogModule],
  controllers: [CommandsController, DryRunController],
  providers: [Judge, Referee, Turns],
  exports: [Judge, Referee],
})
export class CommandsModule {}

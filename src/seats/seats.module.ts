import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module.js';
import { LogModule } from '../log/log.module.js';
import { SeatsController } from './seats.controller.js';

@Module({ imports: [CommandsModule, LogModule], controllers: [SeatsController] })
export class SeatsModule {}

import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module.js';
import { LogModule } from '../log/log.module.js';
import { GmTokenController } from './gm-token.controller.js';
import { OwnSeatController } from './own-seat.controller.js';
import { Seating } from './seating.js';
import { SeatsController } from './seats.controller.js';

@Module({
  imports: [CommandsModule, LogModule],
  controllers: [SeatsController, OwnSeatController, GmTokenController],
  providers: [Seating],
})
export class SeatsModule {}

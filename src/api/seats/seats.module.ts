import { Module } from '@nestjs/common';
import { PlayModule } from '../play/play.module.js';
import { LogModule } from '../../log/log.module.js';
import { GmTokenController } from './gm-token.controller.js';
import { OwnSeatController } from './own-seat.controller.js';
import { SeatsService } from './seats.service.js';
import { SeatsController } from './seats.controller.js';

@Module({
  imports: [PlayModule, LogModule],
  controllers: [SeatsController, OwnSeatController, GmTokenController],
  providers: [SeatsService],
})
export class SeatsModule {}

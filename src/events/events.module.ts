import { Module } from '@nestjs/common';
import { LogModule } from '../log/log.module.js';
import { EventsController } from './events.controller.js';

@Module({ imports: [LogModule], controllers: [EventsController] })
export class EventsModule {}

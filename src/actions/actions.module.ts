import { Module } from '@nestjs/common';
import { LogModule } from '../log/log.module.js';
import { ActionsController } from './actions.controller.js';

@Module({ imports: [LogModule], controllers: [ActionsController] })
export class ActionsModule {}

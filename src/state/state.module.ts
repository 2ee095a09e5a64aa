import { Module } from '@nestjs/common';
import { LogModule } from '../log/log.module.js';
import { StateController } from './state.controller.js';

@Module({ imports: [LogModule], controllers: [StateController] })
export class StateModule {}

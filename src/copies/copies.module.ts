import { Module } from '@nestjs/common';
import { LogModule } from '../log/log.module.js';
import { Copies } from './copies.js';
import { ForksController } from './forks.controller.js';
import { ImportController } from './import.controller.js';

@Module({ imports: [LogModule], controllers: [ForksController, ImportController], providers: [Copies] })
export class CopiesModule {}

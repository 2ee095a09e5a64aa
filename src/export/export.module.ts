import { Module } from '@nestjs/common';
import { LogModule } from '../log/log.module.js';
import { ExportController } from './export.controller.js';

@Module({ imports: [LogModule], controllers: [ExportController] })
export class ExportModule {}

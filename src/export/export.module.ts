import { Module } from '@nestjs/common';
import { AuditController } from '../audit/audit.controller.js';
import { LogModule } from '../log/log.module.js';
import { ExportController } from './export.controller.js';

@Module({ imports: [LogModule], controllers: [ExportController, AuditController] })
export class ExportModule {}

import { Module } from '@nestjs/common';
import { LogModule } from '../../log/log.module.js';
import { McpController } from './mcp.controller.js';

@Module({ imports: [LogModule], controllers: [McpController] })
export class McpModule {}

import { Module } from '@nestjs/common';
import { LogModule } from '../../log/log.module.js';
import { Feeds } from './feeds.js';
import { StreamController } from './stream.controller.js';

@Module({ imports: [LogModule], controllers: [StreamController], providers: [Feeds] })
export class StreamModule {}

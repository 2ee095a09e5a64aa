import { Module } from '@nestjs/common';
import { AppendGroups } from './append-groups.js';
import { EventLog } from './event-log.js';
import { Heads } from './heads.js';
import { History } from './history.js';
import { Landmarks } from './landmarks.js';
import { News } from './news.js';
import { Snapshots } from './snapshots.js';

const providers = [AppendGroups, EventLog, Snapshots, History, Heads, Landmarks, News];

@Module({ providers, exports: providers })
export class LogModule {}

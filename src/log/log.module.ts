import { Module } from '@nestjs/common';
import { AppendGroups } from './append-groups.js';
import { EventLog } from './event-log.js';
import { StateCache } from './state-cache.js';
import { History } from './history.js';
import { SessionIndex } from './session-index.js';
import { ChangeNotifier } from './change-notifier.js';
import { Snapshots } from './snapshots.js';
import { Sweeper } from './sweeper.js';

const providers = [
  AppendGroups,
  EventLog,
  Snapshots,
  History,
  StateCache,
  SessionIndex,
  ChangeNotifier,
  Sweeper,
];

@Module({ providers, exports: providers })
export class LogModule {}

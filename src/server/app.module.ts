import { type DynamicModule, Module } from '@nestjs/common';
import type { Logger } from 'pino';
import { ADMIN_KEY } from '../access/admin-key.js';
import { ActionsModule } from '../actions/actions.module.js';
import { CampaignsModule } from '../campaigns/campaigns.module.js';
import { CommandsModule } from '../commands/commands.module.js';
import { CopiesModule } from '../copies/copies.module.js';
import { Database } from '../database/database.js';
import { Analyst } from '../design/analyst.js';
import { DesignModule } from '../design/design.module.js';
import { EventsModule } from '../events/events.module.js';
import { ExportModule } from '../export/export.module.js';
import { HealthModule } from '../health/health.module.js';
import { MetricsController } from '../metrics/metrics.controller.js';
import { Metrics } from '../metrics/metrics.js';
import { builtInRules, RULES } from '../packs/built-in-rules.js';
import { SeatsModule } from '../seats/seats.module.js';
import { StateModule } from '../state/state.module.js';
import { StoryModule } from '../story/story.module.js';
import { StreamModule } from '../stream/stream.module.js';
import { CAPACITY, type Capacity, USUAL_CAPACITY } from './capacity.js';
import { LOGGER } from './logger.js';

/** What is made before Nest starts, and is there for every module. */
export interface Surroundings {
  database: Database;
  adminKey: string;
  logger: Logger;
  /** By default none: analysis runs on the main thread. */
  analysisThreads?: number;
  capacity?: Capacity;
  metrics?: Metrics;
}

@Module({
  imports: [
    CampaignsModule,
    SeatsModule,
    CommandsModule,
    StateModule,
    ActionsModule,
    EventsModule,
    StreamModule,
    StoryModule,
    ExportModule,
    CopiesModule,
    DesignModule,
    HealthModule,
  ],
  controllers: [MetricsController],
})
export class AppModule {
  static within(surroundings: Surroundings): DynamicModule {
    const { database, adminKey, logger } = surroundings;
    const { analysisThreads = 0, capacity = USUAL_CAPACITY, metrics = new Metrics() } = surroundings;
    const providers = [
      { provide: Database, useValue: database },
      { provide: ADMIN_KEY, useValue: adminKey },
      { provide: LOGGER, useValue: logger },
      { provide: Analyst, useValue: new Analyst(analysisThreads) },
      { provide: CAPACITY, useValue: capacity },
      { provide: Metrics, useValue: metrics },
      { provide: RULES, useValue: builtInRules() },
    ];
    return { module: AppModule, global: true, providers, exports: providers };
  }
}

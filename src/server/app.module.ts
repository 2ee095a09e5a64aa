import { type DynamicModule, Module } from '@nestjs/common';
import type { Logger } from 'pino';
import { AppsModule } from '../api/apps/apps.module.js';
import { CampaignsModule } from '../api/campaigns/campaigns.module.js';
import { DesignModule } from '../api/design/design.module.js';
import { HistoryModule } from '../api/history/history.module.js';
import { McpModule } from '../api/mcp/mcp.module.js';
import { OperationsModule } from '../api/operations/operations.module.js';
import { PlayModule } from '../api/play/play.module.js';
import { SeatsModule } from '../api/seats/seats.module.js';
import { StreamModule } from '../api/stream/stream.module.js';
import { WebhooksModule } from '../api/webhooks/webhooks.module.js';
import { ADMIN_KEY } from '../http/access/admin-key.js';
import { Database } from '../platform/database/database.js';
import { AnalysisPool } from '../api/analysis/analysis-pool.js';
import { PackReviewer } from '../api/analysis/pack-reviewer.js';
import { Metrics } from '../platform/metrics.js';
import { Outbound } from '../platform/outbound.js';
import { builtInRules, RULES } from '../log/built-in-rules.js';
import { CAPACITY, type Capacity, USUAL_CAPACITY } from '../platform/capacity.js';
import { LOGGER } from '../platform/logger.js';

/** What is made before Nest starts, and is there for every module. */
export interface AppDependencies {
  database: Database;
  adminKey: string;
  logger: Logger;
  /** By default none: analysis runs on the main thread. */
  analysisThreads?: number;
  capacity?: Capacity;
  metrics?: Metrics;
  /** By default it reaches no private address. */
  outbound?: Outbound;
}

@Module({
  imports: [
    CampaignsModule,
    SeatsModule,
    PlayModule,
    StreamModule,
    HistoryModule,
    DesignModule,
    WebhooksModule,
    McpModule,
    AppsModule,
    OperationsModule,
  ],
})
export class AppModule {
  static within(dependencies: AppDependencies): DynamicModule {
    const { database, adminKey, logger, outbound = new Outbound() } = dependencies;
    const { analysisThreads = 0, capacity = USUAL_CAPACITY, metrics = new Metrics() } = dependencies;
    const providers = [
      { provide: Database, useValue: database },
      { provide: ADMIN_KEY, useValue: adminKey },
      { provide: LOGGER, useValue: logger },
      { provide: AnalysisPool, useValue: new AnalysisPool(analysisThreads, logger) },
      PackReviewer,
      { provide: CAPACITY, useValue: capacity },
      { provide: Metrics, useValue: metrics },
      { provide: Outbound, useValue: outbound },
      { provide: RULES, useValue: builtInRules() },
    ];
    return { module: AppModule, global: true, providers, exports: providers };
  }
}

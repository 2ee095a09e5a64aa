import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { serveConsole } from '../console/serve-console.js';
import { createAdapter } from '../http/adapter.js';
import { allowOrigins } from '../http/cors.js';
import { serveOpenApi } from '../http/openapi.js';
import { ProblemFilter } from '../http/problem.filter.js';
import { limitRate } from '../http/rate-limit.js';
import { SchemaPipe } from '../http/schema.pipe.js';
import { setSecurityHeaders } from '../http/security-headers.js';
import { shedLoad } from '../http/shed-load.js';
import { Metrics } from '../metrics/metrics.js';
import { AppModule, type Surroundings } from './app.module.js';
import { CAPACITY, type Capacity } from './capacity.js';
import type { Settings } from './settings.js';

/** Who may call, and how often. Left out, there is no limit and no CORS. */
export type Admission = Partial<Pick<Settings, 'rateLimit' | 'corsOrigins'>>;

/** The whole service, ready to listen. Whoever opened the database closes it. */
export async function createApp(
  surroundings: Surroundings,
  { rateLimit = 0, corsOrigins = [] }: Admission = {},
): Promise<NestFastifyApplication> {
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.within(surroundings),
    createAdapter(surroundings.logger),
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest types plain options as a class.
    { logger: false, abortOnError: false, bodyParser: false },
  );
  const fastify = app.getHttpAdapter().getInstance();
  setSecurityHeaders(fastify);
  // Before the limit, or a page could not read its 429.
  allowOrigins(app, corsOrigins);
  limitRate(fastify, rateLimit);
  shedLoad(fastify, app.get<Capacity>(CAPACITY).pendingRequests, app.get(Metrics));
  app.useGlobalFilters(new ProblemFilter(surroundings.logger)).useGlobalPipes(new SchemaPipe());
  serveOpenApi(app);
  serveConsole(fastify);
  return app.init();
}

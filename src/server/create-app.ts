import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { serveConsole } from '../http/serve-console.js';
import { createAdapter } from '../http/adapter.js';
import { recogniseApps } from '../http/access/app-token.js';
import { rememberProvenTokens } from '../http/access/asker.js';
import { boundBytes } from '../http/bound-bytes.js';
import { allowOrigins } from '../http/cors.js';
import { serveOpenApi } from '../http/openapi/serve-openapi.js';
import { ProblemFilter } from '../http/problem.filter.js';
import { limitRate } from '../http/rate-limit.js';
import { readInTurns } from '../http/reading-turns.js';
import { SchemaPipe } from '../http/schema.pipe.js';
import { setSecurityHeaders } from '../http/security-headers.js';
import { shedLoad } from '../http/shed-load.js';
import { Metrics } from '../platform/metrics.js';
import { AppModule, type AppDependencies } from './app.module.js';
import { CAPACITY, type Capacity } from '../platform/capacity.js';
import type { Settings } from './settings.js';

/** Who may call, and how often. Left out, there is no limit, no CORS and no trusted proxy. */
export type HttpOptions = Partial<Pick<Settings, 'rateLimit' | 'corsOrigins' | 'trustProxy'>>;

/** The whole service, ready to listen. Whoever opened the database closes it. */
export async function createApp(
  dependencies: AppDependencies,
  { rateLimit = 0, corsOrigins = [], trustProxy = false }: HttpOptions = {},
): Promise<NestFastifyApplication> {
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.within(dependencies),
    createAdapter(dependencies.logger, trustProxy),
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest types plain options as a class.
    { logger: false, abortOnError: false, bodyParser: false },
  );
  const fastify = app.getHttpAdapter().getInstance();
  setSecurityHeaders(fastify);
  // Before the limit, or a page could not read its 429.
  allowOrigins(app, corsOrigins);
  rememberProvenTokens(fastify);
  limitRate(fastify, rateLimit);
  const { pendingRequests, heldBytes } = app.get<Capacity>(CAPACITY);
  shedLoad(fastify, pendingRequests, app.get(Metrics));
  boundBytes(fastify, heldBytes, app.get(Metrics));
  readInTurns(fastify);
  recogniseApps(fastify, dependencies.database);
  app.useGlobalFilters(new ProblemFilter(dependencies.logger)).useGlobalPipes(new SchemaPipe());
  serveOpenApi(app);
  serveConsole(fastify);
  return app.init();
}

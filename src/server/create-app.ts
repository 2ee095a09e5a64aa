import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { createAdapter } from '../http/adapter.js';
import { serveOpenApi } from '../http/openapi.js';
import { ProblemFilter } from '../http/problem.filter.js';
import { SchemaPipe } from '../http/schema.pipe.js';
import { AppModule, type Surroundings } from './app.module.js';

/** The whole service, ready to listen. Whoever opened the database closes it. */
export async function createApp(surroundings: Surroundings): Promise<NestFastifyApplication> {
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.within(surroundings),
    createAdapter(surroundings.logger),
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest types plain options as a class.
    { logger: false, abortOnError: false, bodyParser: false },
  );
  app.useGlobalFilters(new ProblemFilter(surroundings.logger)).useGlobalPipes(new SchemaPipe());
  serveOpenApi(app);
  return app.init();
}

import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { OpenAPIObject } from '@nestjs/swagger';
import { DataSource } from 'typeorm';
import { Database } from '../platform/database/database.js';
import { AppModule } from './app.module.js';
import { createLogger } from '../platform/logger.js';
import { documentOf } from '../http/openapi/serve-openapi.js';

/** What `/openapi.json` serves. Nest's preview wires the routes and starts nothing, so nothing connects. */
export async function openApiDocument(): Promise<OpenAPIObject> {
  const database = new Database(new DataSource({ type: 'postgres' }), 'never opened');
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.within({ database, adminKey: '', logger: createLogger('silent') }),
    new FastifyAdapter(),
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest types plain options as a class.
    { preview: true, logger: false, abortOnError: false },
  );
  try {
    return documentOf(app);
  } finally {
    await app.close();
  }
}

import {
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
  UseInterceptors,
} from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { Problem } from '../platform/problem.js';
import { askerIn } from './access/asker.js';
import { FairQueue } from './fair-queue.js';
import { isRecord } from '../../machines/core/records.js';

declare module 'fastify' {
  interface FastifyInstance {
    readingTurns: FairQueue;
  }
}

/** A reader of the past holds megabytes while it works, so only a few work at once. */
export function readInTurns(fastify: FastifyInstance): void {
  const busy = new Problem('unavailable', 'This token has too many readings waiting. Wait for Retry-After.');
  fastify.decorate(
    'readingTurns',
    new FairQueue({ atOnce: 8, eachAtOnce: 2, eachInHand: { most: 256, busy } }),
  );
}

/** For a route that reads a stretch of the log: always, or only when its query has one of these fields. */
export function ReadsThePast(...fields: string[]): ClassDecorator {
  const interceptor: NestInterceptor = {
    intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
      const { server, query } = context.switchToHttp().getRequest<FastifyRequest>();
      if (fields.length > 0 && !fields.some((field) => isRecord(query) && field in query))
        return next.handle();
      return from(server.readingTurns.take(askerIn(context), () => lastValueFrom(next.handle())));
    },
  };
  return UseInterceptors(interceptor);
}

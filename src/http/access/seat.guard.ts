import {
  applyDecorators,
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  UseGuards,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { EventLog } from '../../log/event-log.js';
import type { Reader } from '../../log/reader.js';
import { StateCache } from '../../log/state-cache.js';
import { callerOf, speakerOf, TakesCaller } from './caller.js';
import { JUDGES_CONDITIONS } from './conditions.js';
import { refuseIfStale, seqsToMatch } from './if-match.js';

const readers = new WeakMap<object, Reader>();

@Injectable()
class SeatGuard implements CanActivate {
  constructor(
    private readonly stateCache: StateCache,
    private readonly log: EventLog,
    private readonly reflector: Reflector,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const caller = callerOf(context);
    const head = await this.stateCache.current(caller.campaign);
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const reader = { seat: speakerOf(caller, head).seat, head };
    readers.set(request, reader);
    if (!this.reflector.get(JUDGES_CONDITIONS, context.getHandler()))
      await refuseIfStale(this.log, reader, seqsToMatch(request));
    return true;
  }
}

/** Lets in any seat of the campaign in the path. */
export function ForSeats(): ClassDecorator {
  return applyDecorators(UseGuards(SeatGuard), TakesCaller());
}

/** The reader that `ForSeats` let in, on a route that has it. */
export function readerIn(context: ExecutionContext): Reader | undefined {
  return readers.get(context.switchToHttp().getRequest<object>());
}

/** In place of `Seated`, for a request that lasts. Nest keeps a route's arguments until its reply has ended. */
export function takeReader(request: FastifyRequest): Reader {
  const reader = readers.get(request);
  if (!reader) throw new Error('The route is not ForSeats.');
  readers.delete(request);
  return reader;
}

export const Seated = createParamDecorator((_data: unknown, context) => readerIn(context));

import {
  applyDecorators,
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  UseGuards,
} from '@nestjs/common';
import type { Seat } from '../../machines/core/seat.js';
import { type Head, Heads } from '../log/heads.js';
import { callerOf, speakerOf, TakesCaller } from './caller.js';

/** A seat that has been let in, and its campaign as it stands. */
export interface Reader {
  seat: Seat;
  head: Head;
}

const readers = new WeakMap<object, Reader>();

@Injectable()
class SeatGuard implements CanActivate {
  constructor(private readonly heads: Heads) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const caller = callerOf(context);
    const head = await this.heads.current(caller.campaign);
    readers.set(context.switchToHttp().getRequest<object>(), { seat: speakerOf(caller, head).seat, head });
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

export const Seated = createParamDecorator((_data: unknown, context) => readerIn(context));

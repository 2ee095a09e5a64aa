import { applyDecorators, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiBearerAuth, ApiHeader, ApiParam } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { own, sortedValues } from '../../../machines/core/records.js';
import type { Seat } from '../../../machines/core/seat.js';
import { Problem } from '../../platform/problem.js';
import { type Head, noSuchCampaign } from '../../log/state-cache.js';
import { appOf } from './app-token.js';
import { bearerOf, tokenHashOf } from './token.js';
import { hangUpOf } from './hang-up.js';

/** Who a request says it is from. Only `app` has been checked. */
export interface Caller {
  campaign: string;
  tokenHash: string;
  app?: string;
  speaksFor?: string;
  gone?: AbortSignal;
}

/** The admin, whose key has been checked, acting for a GM who cannot. */
export interface AdminCaller {
  campaign: string;
  adminFor: string;
}

/** The seat that a request is judged, filtered and logged as. */
export interface Speaker {
  seat: Seat;
  /** The GM's seat, when it speaks for another. */
  by?: string;
}

export function callerOf(context: ExecutionContext): Caller {
  const request = context.switchToHttp().getRequest<FastifyRequest<{ Params: { campaign: string } }>>();
  return {
    campaign: request.params.campaign,
    tokenHash: tokenHashOf(bearerOf(request)),
    app: appOf(request),
    speaksFor: request.headers['tablelog-seat']?.toString(),
    gone: hangUpOf(request),
  };
}

/** An app acts as the GM that its campaign began with or, once that seat is gone, as another. */
function seatHeldBy({ tokenHash, app }: Caller, head: Head): string | undefined {
  if (app === undefined) return head.tokens.get(tokenHash);
  if (app !== head.app?.id) throw noSuchCampaign();
  const { seats } = head.state;
  return (own(seats, head.app.seat) ?? sortedValues(seats).find(({ role }) => role === 'gm'))?.id;
}

export function speakerOf(caller: Caller | AdminCaller, head: Head): Speaker {
  const { state } = head;
  const [holderId, speaksFor] =
    'adminFor' in caller ? [caller.adminFor] : [seatHeldBy(caller, head), caller.speaksFor];
  const holder = holderId === undefined ? undefined : own(state.seats, holderId);
  if (!holder)
    throw new Problem(
      'unauthenticated',
      "This token holds no seat in this campaign. A GM can add one, and the admin replaces an app's.",
    );
  if (speaksFor === undefined || speaksFor === holder.id) return { seat: holder };
  if (holder.role !== 'gm')
    throw new Problem('forbidden', 'Only a GM speaks for another seat. Leave out Tablelog-Seat.');

  const seat = own(state.seats, speaksFor);
  if (!seat)
    throw new Problem('not-found', "Tablelog-Seat: there is no such seat. The state's seats has their ids.");
  return { seat, by: holder.id };
}

/** For a route that writes. `CommandHandler` checks its caller, with no query if the token is known. */
export const From = createParamDecorator((_data: unknown, context) => callerOf(context));

/** Documents what `callerOf` reads. */
export function TakesCaller(): ClassDecorator {
  return applyDecorators(
    ApiBearerAuth('seat'),
    ApiBearerAuth('app'),
    ApiParam({ name: 'campaign', schema: { type: 'string', format: 'uuid' } }),
    ApiHeader({
      name: 'Tablelog-Seat',
      required: false,
      description: "With a GM's or an app's token: the seat to speak for.",
    }),
  );
}

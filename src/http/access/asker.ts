import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { isRecord } from '../../../machines/core/records.js';
import { hangUpOf } from './hang-up.js';
import { readerIn } from './seat.guard.js';
import { APP_PREFIX, bearerIn, tokenHashOf } from './token.js';

declare module 'fastify' {
  interface FastifyInstance {
    /** The party of each token that has lately been let in, by the token's name. */
    provenTokens: LRUCache<string, string>;
  }
}

const MOST_TOKENS = 20_000;
/** The routes that check a token. Any other ignores one. */
const GUARDED = /^\/(v1\/campaigns|v1\/apps|metrics)\b/;
/** The statuses that only a good token gets. */
const LET_IN = new Set([200, 201, 204, 403, 409, 412, 422]);

/** The party of all whose token, if they have one, has yet to open anything. */
export const STRANGERS = 'strangers';

/** Whom a request is counted against, where the server shares out its time and memory. It grants nothing. */
export interface Asker {
  /** A campaign, the admin and the apps together, or `STRANGERS`. */
  party: string;
  /** A token's name, or an address. */
  name: string;
  gone?: AbortSignal;
}

const textIn = (fields: unknown, key: string): string | undefined =>
  isRecord(fields) && typeof fields[key] === 'string' ? fields[key] : undefined;

/** Its hash. An app's token has a name for each table, so that a busy one uses up only its own allowance. */
function tokenNameIn(request: FastifyRequest): string | undefined {
  const token = bearerIn(request);
  if (!token?.startsWith(APP_PREFIX)) return token && tokenHashOf(token);
  const table = textIn(request.params, 'campaign') ?? textIn(request.query, 'externalId') ?? '';
  return tokenHashOf(`${token} ${table}`);
}

export function rememberProvenTokens(fastify: FastifyInstance): void {
  const proven = new LRUCache<string, string>({ max: MOST_TOKENS });
  fastify.decorate('provenTokens', proven);
  fastify.addHook<unknown, { Params: { campaign?: string } }>('onSend', (request, reply, _payload, done) => {
    const token = isGuarded(request) && tokenNameIn(request);
    if (token && LET_IN.has(reply.statusCode)) proven.set(token, request.params.campaign ?? 'admin');
    else if (token && reply.statusCode === 401) proven.delete(token);
    done();
  });
}

export function isGuarded(request: FastifyRequest): boolean {
  return GUARDED.test(request.routeOptions.url ?? '');
}

/** An unproven token tells its holder apart only on a route that is about to check it. */
export function askerOf(request: FastifyRequest): Asker {
  const token = tokenNameIn(request);
  const party = token && request.server.provenTokens.get(token);
  const name = token && (party || isGuarded(request)) ? token : request.ip;
  return { party: party ?? STRANGERS, name, gone: hangUpOf(request) };
}

/** The same, once the guards have had their say. */
export function askerIn(context: ExecutionContext): Asker {
  const asker = askerOf(context.switchToHttp().getRequest<FastifyRequest>());
  return { ...asker, party: readerIn(context)?.head.campaign ?? asker.party };
}

export const Asking = createParamDecorator((_data: unknown, context) => askerIn(context));

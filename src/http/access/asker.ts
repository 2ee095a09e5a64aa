import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { hangUpOf } from './hang-up.js';
import { readerIn } from './seat.guard.js';
import { bearerIn, tokenHashOf } from './token.js';

declare module 'fastify' {
  interface FastifyInstance {
    /** The party of each token that has lately been let in, by the token's hash. */
    provenTokens: LRUCache<string, string>;
  }
}

const MOST_TOKENS = 20_000;
/** The routes that check a token. Any other ignores one. */
const GUARDED = /^\/(v1\/campaigns|metrics)\b/;
/** The statuses that only a good token gets. */
const LET_IN = new Set([200, 201, 204, 403, 409, 412, 422]);

/** The party of all whose token, if they have one, has yet to open anything. */
export const STRANGERS = 'strangers';

/** Whom a request is counted against, where the server shares out its time and memory. It grants nothing. */
export interface Asker {
  /** A campaign, the admin, or `STRANGERS`. */
  party: string;
  /** A token's hash, or an address. */
  name: string;
  gone?: AbortSignal;
}

export function rememberProvenTokens(fastify: FastifyInstance): void {
  const proven = new LRUCache<string, string>({ max: MOST_TOKENS });
  fastify.decorate('provenTokens', proven);
  fastify.addHook<unknown, { Params: { campaign?: string } }>('onSend', (request, reply, _payload, done) => {
    const token = isGuarded(request) && bearerIn(request);
    if (token && LET_IN.has(reply.statusCode))
      proven.set(tokenHashOf(token), request.params.campaign ?? 'admin');
    else if (token && reply.statusCode === 401) proven.delete(tokenHashOf(token));
    done();
  });
}

export function isGuarded(request: FastifyRequest): boolean {
  return GUARDED.test(request.routeOptions.url ?? '');
}

/** An unproven token tells its holder apart only on a route that is about to check it. */
export function askerOf(request: FastifyRequest): Asker {
  const token = bearerIn(request);
  const hash = token && tokenHashOf(token);
  const party = hash && request.server.provenTokens.get(hash);
  const name = hash && (party || isGuarded(request)) ? hash : request.ip;
  return { party: party ?? STRANGERS, name, gone: hangUpOf(request) };
}

/** The same, once the guards have had their say. */
export function askerIn(context: ExecutionContext): Asker {
  const asker = askerOf(context.switchToHttp().getRequest<FastifyRequest>());
  return { ...asker, party: readerIn(context)?.head.campaign ?? asker.party };
}

export const Asking = createParamDecorator((_data: unknown, context) => askerIn(context));

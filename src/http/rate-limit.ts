import type { FastifyInstance } from 'fastify';
import { askerOf, isGuarded, STRANGERS } from './access/asker.js';
import { TokenBuckets } from './token-buckets.js';
import { problemInstead, sendProblem } from './problem.filter.js';
import { Problem } from '../platform/problem.js';

/** Counts a request against its token, or its address if the token can't be told good, before any other work. */
export function limitRate(fastify: FastifyInstance, perSecond: number): void {
  if (perSecond === 0) return;
  const requests = new TokenBuckets(perSecond);
  const failures = new TokenBuckets(perSecond);
  const tooMany = (what: string): Problem =>
    new Problem(
      'rate-limited',
      `Too many ${what}: the limit is ${perSecond} a second. Wait for Retry-After.`,
    );

  fastify.addHook('onRequest', (request, reply, done) => {
    const isHealthCheck = request.routeOptions.url?.startsWith('/health/') ?? false;
    const { name } = askerOf(request);
    if (isHealthCheck || requests.spend(name)) done();
    else
      sendProblem(
        reply,
        tooMany(name === request.ip ? 'requests from this address' : 'requests with this token'),
      );
  });

  // Guesses that all differ are counted by address, but only once they have failed: good tokens
  // may come from the same address. A request can fail before its token is looked at.
  fastify.addHook('onSend', (request, reply, payload, done) => {
    const isRefused = reply.statusCode >= 400 && reply.statusCode < 429;
    const isGuess = isRefused && isGuarded(request) && askerOf(request).party === STRANGERS;
    if (!isGuess || failures.spend(request.ip)) done(null, payload);
    else
      done(
        null,
        problemInstead(reply.removeHeader('www-authenticate'), tooMany('bad tokens from this address')),
      );
  });
}

import type { FastifyInstance } from 'fastify';
import { bearerIn, tokenHashOf } from '../access/token.js';
import { Allowances } from './allowances.js';
import { sendProblem } from './problem.filter.js';
import { Problem } from './problem.js';

/** Counts a request against its token, or its address if it has none, before any other work. */
export function limitRate(fastify: FastifyInstance, perSecond: number): void {
  if (perSecond === 0) return;
  const requests = new Allowances(perSecond);
  const failures = new Allowances(perSecond);
  const tooMany = (what: string): Problem =>
    new Problem(
      'rate-limited',
      `Too many ${what}: the limit is ${perSecond} a second. Wait for Retry-After.`,
    );

  fastify.addHook('onRequest', (request, reply, done) => {
    const isHealthCheck = request.routeOptions.url?.startsWith('/health/') ?? false;
    const token = bearerIn(request);
    if (isHealthCheck || requests.spend(token ? tokenHashOf(token) : request.ip)) done();
    else sendProblem(reply, tooMany(token ? 'requests with this token' : 'requests with no token'));
  });

  // Guesses that all differ are counted by address, but only once they have failed: good tokens
  // may come from the same address, and behind a proxy they all do.
  fastify.addHook('onSend', (request, reply, payload, done) => {
    if (reply.statusCode !== 401 || failures.spend(request.ip)) {
      done(null, payload);
      return;
    }
    const problem = tooMany('bad tokens from this address');
    reply.status(problem.status).header('retry-after', '1').removeHeader('www-authenticate');
    done(null, JSON.stringify(problem));
  });
}

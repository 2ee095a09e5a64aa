import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Metrics } from '../metrics/metrics.js';
import { sendProblem } from './problem.filter.js';
import { Problem } from './problem.js';

/** An overloaded instance must still be seen to be alive, and be measured. */
const ALWAYS_SERVED = new Set<string | undefined>(['/health/live', '/metrics']);

const overloaded = new Problem(
  'unavailable',
  'This server has too many requests in hand. Wait for Retry-After.',
);

/**
 * Every queue behind the routes holds only requests, so this one bound holds them all. A request counts from
 * when its body is in until its reply begins, so neither a slow sender nor a slow reader takes up a place.
 */
export function shedLoad(fastify: FastifyInstance, most: number, metrics: Metrics): void {
  const pending = new Set<FastifyRequest>();

  fastify.addHook('preHandler', (request, reply, done) => {
    if (!ALWAYS_SERVED.has(request.routeOptions.url)) {
      if (pending.size >= most) {
        metrics.shed.inc();
        sendProblem(reply, overloaded);
        return;
      }
      metrics.pending.set(pending.add(request).size);
    }
    done();
  });
  fastify.addHook('onSend', (request, _reply, _payload, done) => {
    if (pending.delete(request)) metrics.pending.set(pending.size);
    done();
  });
}

import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Metrics } from '../platform/metrics.js';
import { sendProblem } from './problem.filter.js';
import { Problem } from '../platform/problem.js';

declare module 'fastify' {
  interface FastifyInstance {
    pendingRequests: PendingRequests;
  }
}

/** An overloaded instance must still be seen to be alive, and be measured. */
const ALWAYS_SERVED = new Set<string | undefined>(['/health/live', '/metrics']);

const overloaded = new Problem(
  'unavailable',
  'This server has too many requests in hand. Wait for Retry-After.',
);

/** Every queue behind the routes holds only requests, so this one bound holds them all. */
class PendingRequests {
  private readonly pending = new Set<FastifyRequest>();

  constructor(
    private readonly most: number,
    private readonly metrics: Metrics,
  ) {}

  /** False if there is no room. */
  admit(request: FastifyRequest): boolean {
    const hasRoom = this.pending.size < this.most;
    if (hasRoom) this.metrics.pending.set(this.pending.add(request).size);
    else this.metrics.shed.inc();
    return hasRoom;
  }

  release(request: FastifyRequest): void {
    if (this.pending.delete(request)) this.metrics.pending.set(this.pending.size);
  }
}

/**
 * A request counts from when its body is in until its reply begins, so neither a slow sender nor a slow reader
 * counts against this bound. `boundBytes` counts those.
 */
export function shedLoad(fastify: FastifyInstance, most: number, metrics: Metrics): void {
  const pendingRequests = new PendingRequests(most, metrics);
  fastify.decorate('pendingRequests', pendingRequests);

  fastify.addHook('preHandler', (request, reply, done) => {
    if (ALWAYS_SERVED.has(request.routeOptions.url) || pendingRequests.admit(request)) done();
    else sendProblem(reply, overloaded);
  });
  fastify.addHook('onSend', (request, _reply, _payload, done) => {
    pendingRequests.release(request);
    done();
  });
}

/** For a route that reads its own body: it is not pending while it only waits for its sender. */
export async function withoutCounting<T>(request: FastifyRequest, read: () => Promise<T>): Promise<T> {
  const { pendingRequests } = request.server;
  pendingRequests.release(request);
  const body = await read();
  if (!pendingRequests.admit(request)) throw overloaded;
  return body;
}

import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Metrics } from '../metrics/metrics.js';
import { sendProblem } from './problem.filter.js';
import { Problem } from './problem.js';

declare module 'fastify' {
  interface FastifyInstance {
    places: Places;
  }
}

/** An overloaded instance must still be seen to be alive, and be measured. */
const ALWAYS_SERVED = new Set<string | undefined>(['/health/live', '/metrics']);

const overloaded = new Problem(
  'unavailable',
  'This server has too many requests in hand. Wait for Retry-After.',
);

/** Every queue behind the routes holds only requests, so this one bound holds them all. */
class Places {
  private readonly pending = new Set<FastifyRequest>();

  constructor(
    private readonly most: number,
    private readonly metrics: Metrics,
  ) {}

  /** False if there is no room. */
  take(request: FastifyRequest): boolean {
    const hasRoom = this.pending.size < this.most;
    if (hasRoom) this.metrics.pending.set(this.pending.add(request).size);
    else this.metrics.shed.inc();
    return hasRoom;
  }

  leave(request: FastifyRequest): void {
    if (this.pending.delete(request)) this.metrics.pending.set(this.pending.size);
  }
}

/**
 * A request counts from when its body is in until its reply begins, so neither a slow sender nor a slow reader
 * takes up a place.
 */
export function shedLoad(fastify: FastifyInstance, most: number, metrics: Metrics): void {
  const places = new Places(most, metrics);
  fastify.decorate('places', places);

  fastify.addHook('preHandler', (request, reply, done) => {
    if (ALWAYS_SERVED.has(request.routeOptions.url) || places.take(request)) done();
    else sendProblem(reply, overloaded);
  });
  fastify.addHook('onSend', (request, _reply, _payload, done) => {
    places.leave(request);
    done();
  });
}

/** For a route that reads its own body: it holds no place while it only waits for its sender. */
export async function withoutPlace<T>(request: FastifyRequest, read: () => Promise<T>): Promise<T> {
  const { places } = request.server;
  places.leave(request);
  const body = await read();
  if (!places.take(request)) throw overloaded;
  return body;
}

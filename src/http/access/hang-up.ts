import { setMaxListeners } from 'node:events';
import type { Socket } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../../platform/problem.js';

const hungUp = new Problem('unavailable', 'The caller hung up, so the work was dropped.');

const signals = new WeakMap<Socket, AbortSignal>();

/** Aborted once nobody is left to take the reply. It is the connection's, so a listener must remove itself. */
export function hangUpOf({ socket }: FastifyRequest): AbortSignal {
  const known = signals.get(socket);
  if (known) return known;
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  if (socket.destroyed) controller.abort(hungUp);
  else socket.once('close', () => controller.abort(hungUp));
  signals.set(socket, controller.signal);
  return controller.signal;
}

/** The same items, until their caller has gone. */
export async function* whileWanted<Item>(
  items: AsyncIterable<Item>,
  gone?: AbortSignal,
): AsyncGenerator<Item> {
  for await (const item of items) {
    gone?.throwIfAborted();
    yield item;
  }
}

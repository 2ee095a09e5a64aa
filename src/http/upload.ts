import type { Socket } from 'node:net';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Problem } from '../platform/problem.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    upload?: boolean;
  }
}

const UNREAD = 'application/x.tablelog-unread';
const MAX_SILENCE_MS = 60_000;

const uploading = new WeakSet<Socket>();

/** For a route that reads its own body with `uploadOf`, after its guard, and with no limit on the size. */
export function TakesUpload(): MethodDecorator {
  return RouteConfig({ upload: true });
}

/** Fastify picks a parser by Content-Type alone, so an upload is given a type whose parser reads nothing. */
export function leaveUploadsUnread(fastify: FastifyInstance): void {
  fastify.addContentTypeParser(UNREAD, (_request, _payload, done) => done(null));
  fastify.addHook('onRequest', (request, _reply, done) => {
    if (request.routeOptions.config.upload) request.headers['content-type'] = UNREAD;
    done();
  });
}

/** Such a request may take as long as it needs, while it does not fall silent. */
export function isUploading(socket: Socket): boolean {
  return uploading.has(socket);
}

export async function* uploadOf({ raw, socket }: FastifyRequest): AsyncGenerator<Uint8Array> {
  const chunks: AsyncIterable<Uint8Array> = raw.iterator({ destroyOnReturn: false });
  uploading.add(socket);
  socket.setTimeout(MAX_SILENCE_MS);
  try {
    yield* chunks;
  } catch {
    throw new Problem('invalid', 'The upload broke off. Send it again.');
  } finally {
    uploading.delete(socket);
    socket.setTimeout(0);
    // A client that is still sending would miss an early refusal if its connection were cut.
    raw.resume();
  }
}

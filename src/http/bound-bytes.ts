import { Readable, Transform } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { PAGE_BYTES } from '../log/event-log.js';
import { JSON_LINES } from '../log/export/format.js';
import type { Metrics } from '../platform/metrics.js';
import { Problem } from '../platform/problem.js';
import { Holdings } from './holdings.js';
import { problemInstead } from './problem.filter.js';

declare module 'fastify' {
  interface FastifyInstance {
    holdings: Holdings;
  }
}

/** A body or a reply this small costs about what its connection does, and is not counted. */
const SMALL_BODY = 2048;
const SMALL_REPLY = 16 * 1024;
/** What a parsed value takes, besides its text. */
const VALUE_BYTES = 64;
/** An export keeps a page, its text, and the text before it. */
const EXPORT_BYTES = 3 * PAGE_BYTES;

export const noRoom = new Problem(
  'unavailable',
  'This caller has too many bytes on their way to or from the server. ' +
    'Let those finish, and try again, with the same Idempotency-Key if any.',
);

/** Counts a body from its first bytes until its reply, and a reply until the network has taken it. */
export function boundBytes(fastify: FastifyInstance, most: number, metrics: Metrics): void {
  const holdings = new Holdings(most, metrics);
  fastify.decorate('holdings', holdings);

  fastify.addHook('preParsing', (request, _reply, payload, done) => {
    done(null, hasLargeBody(request) ? counted(request, payload) : payload);
  });
  fastify.addHook('preValidation', (request, _reply, done) => {
    const fits = !hasLargeBody(request) || holdings.hold(request, bytesIn(request.body));
    done(fits ? undefined : noRoom);
  });
  fastify.addHook('onSend', (_request, reply, payload, done) => {
    done(null, payload instanceof Readable ? heldStream(reply, payload) : heldReply(reply, payload));
  });
  fastify.addHook('onResponse', (request, _reply, done) => {
    holdings.release(request);
    done();
  });
}

/** A route that takes an upload counts what it keeps of it. */
function hasLargeBody({ headers, method, routeOptions }: FastifyRequest): boolean {
  const isLarge = Number(headers['content-length']) > SMALL_BODY || 'transfer-encoding' in headers;
  return isLarge && method !== 'GET' && method !== 'HEAD' && !routeOptions.config.upload;
}

/** What has arrived counts, and not what was announced, which would cost a sender nothing. */
function counted(request: FastifyRequest, body: Readable): Readable {
  let bytes = 0;
  const counter = new Transform({
    transform(chunk: Buffer, _encoding, next): void {
      next(request.server.holdings.hold(request, (bytes += chunk.length)) ? null : noRoom, chunk);
    },
  });
  // Fastify listens only while it reads, and what it leaves unread must still be taken off the connection.
  counter.on('error', () => body.resume());
  body.on('error', (error) => counter.destroy(error));
  return counter.once('resume', () => body.pipe(counter));
}

function bytesIn(value: unknown): number {
  if (typeof value === 'string') return VALUE_BYTES + Buffer.byteLength(value);
  if (typeof value !== 'object' || value === null) return VALUE_BYTES;
  return Object.entries(value).reduce((sum, [key, part]) => sum + key.length + bytesIn(part), VALUE_BYTES);
}

function heldReply(reply: FastifyReply, payload: unknown): unknown {
  // One with no socket yet is queued behind others on its connection, and those can be many.
  if (typeof payload !== 'string' || (payload.length <= SMALL_REPLY && reply.raw.socket)) return payload;
  const bytes = Buffer.from(payload);
  return reply.server.holdings.hold(reply.request, bytes.length) ? bytes : problemInstead(reply, noRoom);
}

function heldStream(reply: FastifyReply, stream: Readable): Readable | string {
  const { request, raw } = reply;
  const { holdings } = reply.server;
  if (reply.getHeader('content-type') === JSON_LINES) {
    if (holdings.hold(request, EXPORT_BYTES)) return stream;
    stream.destroy();
    return problemInstead(reply.removeHeader('content-disposition'), noRoom);
  }

  const countUnsent = (): void => {
    const bytes = raw.writableLength + stream.readableLength;
    if (raw.writableLength > 0 && !holdings.hold(request, bytes)) holdings.cut(request);
  };
  raw.on('drain', () => holdings.release(request));
  // Any large write pauses it for a moment. Only what the network did not take at once counts.
  return stream.on('pause', () => setImmediate(countUnsent));
}

import type { Socket } from 'node:net';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { refuseIfMatchOutsideCampaigns } from './access/if-match.js';
import { MAX_BODY_BYTES, parseJsonBody } from './json-body.js';
import { sendProblem } from './problem.filter.js';
import { Problem, PROBLEM_JSON } from '../platform/problem.js';
import { isUploading, leaveUploadsUnread } from './upload.js';

/** Fastify, set up so that even what never reaches a route is answered with a problem. */
export function createAdapter(logger: Logger, trustProxy: boolean | string[]): FastifyAdapter {
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    trustProxy,
    requestTimeout: 60_000,
    return503OnClosing: false,
    // There is no Express middleware, and its runner would cost every request.
    skipMiddie: true,
    routerOptions: { maxParamLength: 1000 },
    clientErrorHandler: refuseUnreadable,
    frameworkErrors: (_error: Error, _request: FastifyRequest, reply: FastifyReply) =>
      sendProblem(
        reply,
        new Problem('invalid', "The path can't be read. Check its length and its % escapes."),
      ),
  });
  const fastify = adapter.getInstance<FastifyInstance>();
  readBodiesAsJson(fastify);
  leaveUploadsUnread(fastify);
  refuseIfMatchOutsideCampaigns(fastify);
  logRequests(fastify, logger);
  closeConnectionsOnShutdown(fastify);
  dropUnusedConnectionsOnShutdown(fastify);

  // What a reply holds depends on the seat, and changes with every command.
  fastify.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store');
    done();
  });
  return adapter;
}

/** Whatever the Content-Type, so that a bare `curl -d` works. With no cookies, no form can be forged. */
function readBodiesAsJson(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request: FastifyRequest, bytes: Buffer) =>
    Promise.resolve(bytes).then(parseJsonBody),
  );
}

/** The route's pattern and not the URL, where a careless client may have put a token. */
function logRequests(fastify: FastifyInstance, logger: Logger): void {
  fastify.addHook<{ Params: { campaign?: string } }>('onResponse', (request, reply, done) => {
    const route = request.routeOptions.url;
    const campaign =
      reply.statusCode === 404 || reply.statusCode === 401 ? undefined : request.params.campaign;
    const ms = Math.round(reply.elapsedTime);
    const isRoutine = route === '/metrics' || route?.startsWith('/health');
    logger[isRoutine ? 'debug' : 'info'](
      { method: request.method, route, campaign, status: reply.statusCode, ms },
      'request',
    );
    done();
  });
}

/** A connection that was busy when the shutdown began would otherwise be kept alive, and hold it up. */
function closeConnectionsOnShutdown(fastify: FastifyInstance): void {
  let closing = false;
  fastify.addHook('preClose', (done) => {
    closing = true;
    done();
  });
  fastify.addHook('onSend', (_request, reply, _payload, done) => {
    if (closing) reply.header('connection', 'close');
    done();
  });
}

/** Node waits for a connection that has yet to send a request, and `fetch` opens one on leaving a stream. */
function dropUnusedConnectionsOnShutdown(fastify: FastifyInstance): void {
  const sockets = new Set<Socket>();
  fastify.server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  fastify.addHook('preClose', (done) => {
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    done();
  });
}

function refuseUnreadable(error: { code: string }, socket: Socket): void {
  if (error.code === 'ERR_HTTP_REQUEST_TIMEOUT' && isUploading(socket)) return;
  const problem =
    error.code === 'HPE_HEADER_OVERFLOW'
      ? new Problem('too-large', 'The URL and headers are too long. Send less in them.')
      : new Problem('invalid', 'This is not a whole HTTP/1.1 request.');
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${problem.toJSON().title}`,
    `Content-Type: ${PROBLEM_JSON}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}

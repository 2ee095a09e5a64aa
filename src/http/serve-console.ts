import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { sendProblem } from './problem.filter.js';
import { Problem } from '../platform/problem.js';

/** Where the build puts it, beside the compiled service. */
const FOLDER = fileURLToPath(new URL('../../console/', import.meta.url));

/** The console has one page, and finds its view from the address. */
export const CONSOLE_PAGES = ['/', '/campaigns/*', '/design', '/design/*'];

export function serveConsole(fastify: FastifyInstance): void {
  const isBuilt = existsSync(FOLDER);
  for (const page of CONSOLE_PAGES) fastify.get(page, isBuilt ? sendPage : sendNotBuilt);
  // An asset's name holds the hash of its content.
  if (isBuilt)
    void fastify.register(fastifyStatic, {
      root: join(FOLDER, 'assets'),
      prefix: '/assets/',
      wildcard: false,
      immutable: true,
      maxAge: '1y',
    });
}

function sendPage(_request: FastifyRequest, reply: FastifyReply): void {
  reply.sendFile('index.html', FOLDER, { cacheControl: false });
}

function sendNotBuilt(_request: FastifyRequest, reply: FastifyReply): void {
  sendProblem(
    reply,
    new Problem('not-found', 'The console is not built. Run `npm run build`, or see /docs.'),
  );
}

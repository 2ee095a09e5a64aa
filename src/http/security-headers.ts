import { createHash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { CONSOLE_PAGES } from './serve-console.js';
import { SIGN_IN_FROM_LINK } from './openapi/serve-openapi.js';

const NOTHING = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const DOCS_POLICY = [
  NOTHING,
  `script-src 'self' 'sha256-${createHash('sha256').update(SIGN_IN_FROM_LINK).digest('base64')}'`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "connect-src 'self'",
].join('; ');

const CONSOLE_POLICY = [
  NOTHING,
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
].join('; ');

// No Strict-Transport-Security: only the proxy that holds the certificate can promise that.
const HEADERS = {
  'cross-origin-opener-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

/** Replies hold what players typed, so a browser may run nothing but the console and the page at /docs. */
export function setSecurityHeaders(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.headers(HEADERS).header('content-security-policy', policyFor(request.routeOptions.url));
    done();
  });
}

function policyFor(route = ''): string {
  if (route.startsWith('/docs')) return DOCS_POLICY;
  return CONSOLE_PAGES.includes(route) ? CONSOLE_POLICY : NOTHING;
}

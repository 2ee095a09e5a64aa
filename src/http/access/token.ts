import { hash, randomBytes } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../../platform/problem.js';

/** An app's token is told from any other before the database is asked. */
export const APP_PREFIX = 'tla_';

/** The prefix lets a secret scanner know one, and keeps a shell from taking it for an option. */
export function tokenFrom(bytes: Buffer, prefix = 'tl_'): string {
  return `${prefix}${bytes.toString('base64url')}`;
}

export function newToken(prefix?: string): string {
  return tokenFrom(randomBytes(32), prefix);
}

/** A token is too random to guess, so a fast hash is enough. */
export function tokenHashOf(token: string): string {
  return hash('sha256', token);
}

export function bearerIn(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function bearerOf(request: FastifyRequest): string {
  const token = bearerIn(request);
  if (!token)
    throw new Problem('unauthenticated', 'Send a token in the header "Authorization: Bearer <token>".');
  return token;
}

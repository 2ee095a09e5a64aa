import { createHmac, hash } from 'node:crypto';
import { applyDecorators, createParamDecorator, type ExecutionContext, SetMetadata } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { canonicalJson } from '../../log/chain.js';
import type { Idempotency } from '../../log/commit.js';
import { Problem } from '../../platform/problem.js';
import { seqsToMatch } from './if-match.js';
import { bearerOf, newToken, tokenFrom } from './token.js';

const MAX_KEY_LENGTH = 255;

/** On what terms a request is to change something: once for its `Idempotency-Key`, and only with `If-Match` met. */
export class Conditions {
  readonly ifMatch?: number[];
  private readonly key?: string;

  constructor(private readonly request: FastifyRequest) {
    this.ifMatch = seqsToMatch(request);
    this.key = request.headers['idempotency-key']?.toString();
    if (this.key === '' || (this.key?.length ?? 0) > MAX_KEY_LENGTH)
      throw new Problem(
        'invalid',
        `Idempotency-Key: send 1 to ${MAX_KEY_LENGTH} characters, such as a UUID.`,
      );
  }

  /** `asked` is all that makes this request the one it is. */
  idempotencyOf(asked: unknown): Idempotency | undefined {
    const { key } = this;
    return key === undefined ? undefined : { key, fingerprint: hash('sha256', canonicalJson(asked)) };
  }

  /**
   * A token is never stored, so a repeat works its token out again. That takes both the campaign's or the app's secret, which only
   * the database has, and the caller's own token, which it does not.
   */
  tokenFor(asked: unknown, secret: Buffer, prefix?: string): string {
    if (this.key === undefined) return newToken(prefix);
    const words = canonicalJson(['token', bearerOf(this.request), this.key, asked]);
    return tokenFrom(createHmac('sha256', secret).update(words).digest(), prefix);
  }
}

export const keyReused = (): Problem =>
  new Problem('key-reused', 'This Idempotency-Key came with another command. Give each command its own.');

/** A repeat must not bring a token back that somebody has ended since. */
export const tokenGone = (id: string): Problem =>
  new Problem(
    'key-reused',
    `This was done already, for ${id}, and a token has been replaced or ended since.`,
  );

export const Given = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => new Conditions(context.switchToHttp().getRequest()),
);

export const JUDGES_CONDITIONS = Symbol('judges conditions');

export function TakesKey(): MethodDecorator {
  return ApiHeader({
    name: 'idempotency-key',
    required: false,
    description: 'A repeat gets the first reply again.',
  });
}

/** For a route that judges both headers itself, the key first: a repeat is not stale for what it did itself. */
export function TakesConditions(): MethodDecorator {
  return applyDecorators(
    SetMetadata(JUDGES_CONDITIONS, true),
    ApiHeader({ name: 'if-match', required: false, description: 'The last seq that you saw, in quotes.' }),
    TakesKey(),
  );
}

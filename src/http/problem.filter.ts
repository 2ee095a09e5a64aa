import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { DatabaseAway } from '../platform/database/database.js';
import { MAX_BODY_BYTES } from './json-body.js';
import { Problem, PROBLEM_JSON } from '../platform/problem.js';

/** Every error leaves as a problem, whoever threw it. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly logger: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), this.problemOf(error));
  }

  private problemOf(err: unknown): Problem {
    if (err instanceof Problem) return err;
    if (err instanceof HttpException && err.getStatus() < 500) return problemOfFramework(err);
    if (err instanceof DatabaseAway) {
      this.logger.warn({ reason: err.message }, 'the database is away');
      return new Problem(
        'unavailable',
        'The database is away. Try again, with the same Idempotency-Key if any.',
      );
    }
    this.logger.error({ err }, 'a request failed');
    return new Problem(
      'internal',
      "This is a fault in Tablelog, not in the request. The server's log has more.",
    );
  }
}

export function sendProblem(reply: FastifyReply, problem: Problem): void {
  reply.send(problemInstead(reply, problem));
}

/** Gives a reply the status and headers of a problem, and returns its body, as an `onSend` hook must. */
export function problemInstead(reply: FastifyReply, problem: Problem): string {
  if (problem.code === 'unavailable' || problem.code === 'rate-limited') reply.header('retry-after', '1');
  if (problem.code === 'unauthenticated') reply.header('www-authenticate', 'Bearer');
  reply.status(problem.status).type(PROBLEM_JSON);
  return JSON.stringify(problem);
}

function problemOfFramework(error: HttpException): Problem {
  switch (error.getStatus()) {
    case 404:
      return new Problem('not-found', `${error.message}: there is no such route. /docs lists them all.`);
    case 413:
      return new Problem('too-large', `A body holds at most ${MAX_BODY_BYTES} bytes. Send less at a time.`);
    case 415:
      return new Problem('invalid', 'Content-Type: send application/json.');
    default:
      return new Problem('invalid', error.message);
  }
}

import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import { Refusal } from '../../machines/core/refusal.js';

export const PROBLEM_JSON = 'application/problem+json; charset=utf-8';

const codeSchema = z.enum([
  'invalid',
  'unauthenticated',
  'forbidden',
  'not-found',
  'not-now',
  'stale',
  'too-large',
  'against-rules',
  'key-reused',
  'rate-limited',
  'internal',
  'unavailable',
]);
type Code = z.infer<typeof codeSchema>;

const statusOf: Record<Code, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  'not-now': 409,
  stale: 412,
  'too-large': 413,
  'against-rules': 422,
  'key-reused': 422,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
};

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: codeSchema,
    detail: z.string().describe('Why, and what would work.'),
  })
  .meta({ id: 'Problem' });

/** Why a request gets no for an answer. It is sent as RFC 9457 problem JSON. */
export class Problem extends Error {
  constructor(
    readonly code: Code,
    detail: string,
  ) {
    super(detail);
  }

  get status(): number {
    return statusOf[this.code];
  }

  toJSON(): z.infer<typeof problemSchema> {
    const { status, code, message: detail } = this;
    return { type: 'about:blank', title: STATUS_CODES[status] ?? code, status, code, detail };
  }
}

/** Where the game's refusals, which are values, become the service's problems, which are thrown. */
export function unlessRefused<T>(outcome: T | Refusal): T {
  if (outcome instanceof Refusal) throw new Problem(outcome.code, outcome.detail);
  return outcome;
}

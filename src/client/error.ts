import type { Problem } from './types.js';

/** The server's codes, and two for when no answer came from it. */
export type ErrorCode = Problem['code'] | 'unreachable' | 'bad-reply';

interface Particulars {
  status?: number;
  retryAfterMs?: number;
  cause?: unknown;
}

const PASSING_STATUSES = [408, 429, 502, 503, 504];

/** A refusal or a failure. Branch on `code`, and show `message`. */
export class TablelogError extends Error {
  override readonly name = 'TablelogError';
  readonly status?: number;
  readonly retryAfterMs?: number;
  /** A command's idempotency key. Sending the command again with it cannot apply it twice. */
  key?: string;

  constructor(
    readonly code: ErrorCode,
    message: string,
    { status, retryAfterMs, ...options }: Particulars = {},
  ) {
    super(message, options);
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }

  /** The same request may work later. */
  get transient(): boolean {
    return this.code === 'unreachable' || PASSING_STATUSES.includes(this.status ?? 0);
  }
}

import type { TablelogError } from './error.js';

const LONGEST_MS = 10_000;
/** A timer that is set for longer fires at once. */
const TIMER_LIMIT_MS = 2 ** 31 - 1;

/** Waits twice as long after each failure, at random so that a table's clients do not return as one. */
export function backOff(
  firstMs: number,
  failures: number,
  { retryAfterMs = 0 }: TablelogError,
  signal?: AbortSignal,
): Promise<void> {
  const ceiling = Math.min(firstMs * 2 ** failures, LONGEST_MS);
  const delay = retryAfterMs + ceiling * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, Math.min(delay, TIMER_LIMIT_MS));
    signal?.addEventListener('abort', wake);
    if (signal?.aborted) wake();
  });
}

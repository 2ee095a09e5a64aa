/** The code of a system or Postgres error, such as `EADDRINUSE`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export function reasonOf(error: unknown): string {
  // A connection refused on several addresses is an AggregateError, with a code and no message.
  const message = error instanceof Error ? error.message : String(error);
  return (message || (codeOf(error) ?? 'no reason given')).replace(/\s+/g, ' ');
}

/** What lies at the bottom of a chain of errors: its code, or else its message. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return causeOf(error.cause);
  return 'code' in error && typeof error.code === 'string' ? error.code : error.message;
}

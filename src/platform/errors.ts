/** Something that whoever starts the server can put right. The message is one line, and says how. */
export class CannotStart extends Error {}

/** The code of a system or Postgres error, such as `EADDRINUSE`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export function reasonOf(error: unknown): string {
  // A connection refused on several addresses is an AggregateError, with a code and no message.
  const message = error instanceof Error ? error.message : String(error);
  return (message || (codeOf(error) ?? 'no reason given')).replace(/\s+/g, ' ');
}

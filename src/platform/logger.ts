import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';

export const LOGGER = Symbol('logger');

/** JSON lines on stderr. Stdout is kept for the welcome, which may show the admin key. */
export function createLogger(level: string, output: DestinationStream = destination(2)): Logger {
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: outlineOf },
    },
    output,
  );
}

/** Never an error's other fields: a failed query carries its parameters, and so the table's secrets. */
function outlineOf(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, message: error.message, stack: error.stack };
}

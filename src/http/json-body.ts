import { checkJson } from '../../machines/core/parse.js';
import { holdsMoreValues } from '../platform/text/count-values.js';
import { Problem, unlessRefused } from '../platform/problem.js';

export const MAX_BODY_BYTES = 1024 * 1024;
/** Room for the largest pack. Every value may be a fault, and a fault costs far more than its bytes. */
const MAX_BODY_VALUES = 30_000;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Past here, a body is JSON that can be hashed and stored. An empty one is no body. */
export function parseJsonBody(bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  const text = decode(bytes);
  if (holdsMoreValues(text, MAX_BODY_VALUES))
    throw new Problem('too-large', `A body holds at most ${MAX_BODY_VALUES} values. Send less at a time.`);
  const body = parseJson(text);
  unlessRefused(checkJson(body));
  return body;
}

function decode(bytes: Buffer): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new Problem('invalid', 'The body is not UTF-8. Send JSON in UTF-8, uncompressed.');
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new Problem('invalid', `The body is not JSON: ${error.message.toWellFormed()}.`);
  }
}

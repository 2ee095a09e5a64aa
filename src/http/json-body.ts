import { checkJson } from '../../machines/core/parse.js';
import { Problem, unlessRefused } from './problem.js';

export const MAX_BODY_BYTES = 1024 * 1024;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Past here, a body is JSON that can be hashed and stored. An empty one is no body. */
export function parseJsonBody(bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  const body = parseJson(decode(bytes));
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

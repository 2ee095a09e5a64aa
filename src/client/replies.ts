import { TablelogError } from './error.js';
import type { Problem } from './types.js';

/**
 * The one place where the server is taken at its word. Checking a reply against today's schemas would
 * refuse the fields and event types that a newer server may add.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
export function parseReply<Reply>(text: string): Reply {
  try {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-return
    return JSON.parse(text);
  } catch (cause) {
    throw new TablelogError('bad-reply', 'The reply is not JSON. Is this a Tablelog server?', { cause });
  }
}

export async function errorOf(response: Response): Promise<TablelogError> {
  const { status, headers } = response;
  const particulars = { status, retryAfterMs: delayOf(headers.get('retry-after')) };
  const said = fieldsOf(await response.text());
  if (headers.get('content-type')?.startsWith('application/problem+json') && isProblem(said))
    return new TablelogError(said.code, said.detail, particulars);
  const reason = [said.detail, said.message, said.title, said.error].find(isText);
  const message = `Something other than Tablelog answered ${status}${reason ? `: ${reason}` : '.'}`;
  return new TablelogError('bad-reply', message, particulars);
}

/** A gateway's reply may be anything, whatever its type says. */
function fieldsOf(text: string): Record<string, unknown> {
  try {
    return { ...parseReply<object>(text) };
  } catch {
    return {};
  }
}

/** By its shape and not by a list of codes, to which a newer server may add. */
function isProblem(said: Record<string, unknown>): said is Pick<Problem, 'code' | 'detail'> {
  return isText(said.code) && /^[a-z-]+$/.test(said.code) && isText(said.detail);
}

function isText(value: unknown): value is string {
  return typeof value === 'string' && value !== '';
}

/** Tablelog gives seconds, and a proxy may give a date. */
function delayOf(retryAfter: string | null): number | undefined {
  if (retryAfter === null) return undefined;
  const delay = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return Number.isNaN(delay) ? undefined : Math.max(delay, 0);
}

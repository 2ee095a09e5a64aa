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
  const text = await response.text();
  if (!headers.get('content-type')?.startsWith('application/problem+json'))
    return new TablelogError('bad-reply', `Something other than Tablelog answered ${status}.`, particulars);
  const { code, detail } = parseReply<Problem>(text);
  return new TablelogError(code, detail, particulars);
}

/** Tablelog gives seconds, and a proxy may give a date. */
function delayOf(retryAfter: string | null): number | undefined {
  if (retryAfter === null) return undefined;
  const delay = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return Number.isNaN(delay) ? undefined : Math.max(delay, 0);
}

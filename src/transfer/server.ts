import { problemSchema } from '../http/problem.js';
import { FileFault } from '../scenario/file-fault.js';
import { causeOf } from '../scenario/served-table.js';
import { NotServed } from './not-served.js';

export interface Server {
  url: string;
  token: string;
}

/** Asks for something under /v1/campaigns, and gives the reply if it is a yes. */
export async function ask(
  { url, token }: Server,
  path: string,
  request: RequestInit = {},
): Promise<Response> {
  const response = await fetch(`${url.replace(/\/+$/, '')}/v1/campaigns/${path}`, {
    ...request,
    headers: { authorization: `Bearer ${token}` },
    // With any other settings, fetch keeps a copy of the whole body in case it must send it again.
    redirect: 'error',
    window: null,
  }).catch((error: unknown) => {
    if (error instanceof Error && error.cause instanceof FileFault) throw error.cause;
    throw new NotServed(`Could not reach ${url} (${causeOf(error)}). Is the server running there?`);
  });
  if (response.ok) return response;

  const problem = problemSchema.safeParse(await response.json().catch(() => undefined)).data;
  if (!problem) throw notTablelog(url, response);
  throw new NotServed(problem.detail, response.status < 500 && response.status !== 429);
}

export function notTablelog(url: string, { status }: Response): NotServed {
  return new NotServed(`${url} does not answer as Tablelog does (HTTP ${status}).`);
}

import { TablelogError } from '../../client/error.js';
import { causeOf } from '../../platform/errors.js';

/** A server did not do as it was asked. The message is one line, for whoever ran the command. */
export class NotServed extends Error {
  constructor(
    message: string,
    /** It understood, and said no. Asking again will not help. */
    readonly refused = false,
  ) {
    super(message);
  }
}

export function notTablelog(url: string, status?: number): NotServed {
  return new NotServed(`${url} does not answer as Tablelog does${status ? ` (HTTP ${status})` : ''}.`);
}

/** The server understood, and said no. Its own trouble, or its rate limit, is no ruling on a request. */
export function isRefusal({ code, status = 500 }: TablelogError): boolean {
  return code !== 'bad-reply' && status < 500 && status !== 429;
}

/** What a call of the client threw, in the command line's words. */
export function notServed(url: string, error: unknown): NotServed {
  // The client would not send it: an id or a token can't stand in a request.
  if (error instanceof TypeError) return new NotServed(error.message);
  if (!(error instanceof TablelogError) || error.code === 'unreachable')
    return new NotServed(`Could not reach ${url} (${causeOf(error)}). Is the server running there?`);
  if (error.code === 'bad-reply') return notTablelog(url, error.status);
  return new NotServed(error.message, isRefusal(error));
}

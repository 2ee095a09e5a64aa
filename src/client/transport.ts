import { backOff } from './back-off.js';
import { TablelogError } from './error.js';
import { RequestTimeout } from './request-timeout.js';
import { errorOf, parseReply } from './replies.js';
import { addressOf, type BodyOf, methodOf, type QueryOf, type ReplyOf, type Route } from './routes.js';
import type { Draft } from './draft.js';
import type { Abortable } from './types.js';

export interface Connection {
  /** Where the server is, such as `http://127.0.0.1:4280`. */
  url: string;
  /** How often a request is sent again before it fails. Streams never give up. Default: 8. */
  retries?: number;
  /** The first pause between tries. It doubles, up to ten seconds. Default: 250. */
  backOffMs?: number;
  /** How long a reply may take, and a stream may go without a heartbeat. Default: 45,000. */
  timeoutMs?: number;
  fetch?: (url: URL, init: RequestInit) => Promise<Response>;
}

/** What goes with every request of one caller. */
interface Scope {
  headers?: Record<string, string>;
  names?: Record<string, string>;
}

export interface Call<R extends Route> extends Scope, Abortable {
  query?: QueryOf<R>;
  body?: BodyOf<R> | Draft;
  /** A stream can be read only once, so it is never sent again. */
  file?: Blob | string | ReadableStream<Uint8Array>;
  /** Sending it twice does no harm. A GET always is. */
  repeatable?: boolean;
  /** It takes as long as the log is, so it has no time limit. */
  lengthy?: boolean;
}

/** With any other `redirect` or `window`, fetch keeps a copy of the whole body in case it must send it again. */
const STREAMED = { duplex: 'half', redirect: 'error', window: null } as const;

/** Analyses, and readings of a whole session or log. One that ran out of time would do so again. */
const HEAVY = /\/(machines|odds|packs|recap|usage|audit)\b/;

/** Sends requests, and sends them again where that is safe. */
export class Transport {
  readonly backOffMs: number;
  readonly timeoutMs: number;

  constructor(
    private readonly connection: Connection,
    private readonly scope: Scope = {},
  ) {
    this.backOffMs = connection.backOffMs ?? 250;
    this.timeoutMs = connection.timeoutMs ?? 45_000;
  }

  within({ headers, names }: Scope): Transport {
    return new Transport(this.connection, {
      headers: { ...this.scope.headers, ...headers },
      names: { ...this.scope.names, ...names },
    });
  }

  withoutRetries(): Transport {
    return new Transport({ ...this.connection, retries: 0 }, this.scope);
  }

  async json<R extends Route>(route: R, call: Call<R> = {}): Promise<ReplyOf<R>> {
    return parseReply(await this.text(route, call));
  }

  text<R extends Route>(route: R, call: Call<R> = {}): Promise<string> {
    return this.read(route, call, (response) => response.text());
  }

  /** One try, with no time limit. The body is the caller's to read, or to cancel. */
  async bytes<R extends Route>(route: R, call: Call<R>): Promise<ReadableStream<Uint8Array>> {
    const { body } = await this.open(route, call, new RequestTimeout(undefined, call.signal));
    return body ?? new Blob([]).stream();
  }

  /** The body is read within the try, since a connection can drop halfway through it. */
  async read<R extends Route, Body>(
    route: R,
    call: Call<R>,
    take: (response: Response) => Promise<Body>,
  ): Promise<Body> {
    const retries = call.file instanceof ReadableStream ? 0 : (this.connection.retries ?? 8);
    const repeatable = call.repeatable ?? methodOf(route) === 'GET';
    for (let failures = 0; ; failures++) {
      const timeout = new RequestTimeout(call.lengthy ? undefined : this.timeoutMs, call.signal);
      try {
        const response = await this.open(route, call, timeout);
        return await timeout.wait(() => take(response));
      } catch (error) {
        if (!(error instanceof TablelogError) || failures >= retries) throw error;
        if (HEAVY.test(route) && (timeout.signal.aborted || error.status === 504)) throw error;
        // Of all failures, only the rate limit's says that nothing was done.
        if (!(repeatable ? error.transient : error.code === 'rate-limited')) throw error;
        await backOff(this.backOffMs, failures, error, call.signal);
      } finally {
        timeout.close();
      }
    }
  }

  /** One try, as far as the headers of a good reply. */
  open<R extends Route>(route: R, call: Call<R>, timeout: RequestTimeout): Promise<Response> {
    const { url, fetch: send = fetch } = this.connection;
    const { headers, names = {} } = this.within(call).scope;
    const body = call.file ?? (call.body && JSON.stringify(call.body));
    // Made before the wait, so that a bad address or header is not taken for a network failure.
    const address = new URL(url.replace(/\/+$/, '') + addressOf(route, names, call.query));
    const init = {
      method: methodOf(route),
      headers: new Headers({ ...(body !== undefined && { 'content-type': 'application/json' }), ...headers }),
      body,
      signal: timeout.signal,
      ...(body instanceof ReadableStream && STREAMED),
    };
    return timeout.wait(async () => {
      const response = await send(address, init);
      if (!response.ok) throw await errorOf(response);
      return response;
    });
  }
}

import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { backOff } from './back-off.js';
import { TablelogError } from './error.js';
import { RequestTimeout } from './request-timeout.js';
import { parseReply } from './replies.js';
import type { QueryOf } from './routes.js';
import type { Transport } from './transport.js';
import type { TableEvent, Waiting } from './types.js';

/** The stream has caught up, or a command has ended. */
export interface Head {
  kind: 'head';
  seq: number;
  waiting: Waiting[];
}

/** The connection failed, and another will be tried. */
export interface Offline {
  kind: 'offline';
  error: TablelogError;
}

/** The server was put back to a backup. The events past `after` are no longer in the log, and new ones take their seqs. */
export interface Restored {
  kind: 'restored';
  after: number;
}

/** An event that a reader has, as far as it takes to find its place again. */
export type Bookmark = Pick<TableEvent, 'seq' | 'at'>;

type Received = { kind: 'event'; event: TableEvent } | Head | Restored;
export type StreamMessage = Received | Offline;

/** Follows the log from `after`, and takes up each new connection where the last one stopped. */
export function follow(
  transport: Transport,
  after: number | Bookmark,
  signal?: AbortSignal,
): AsyncGenerator<StreamMessage, void> {
  let { seq, at }: { seq: number; at?: string } = typeof after === 'number' ? { seq: after } : after;

  /** It returns only to be called again, from an earlier place. */
  async function* connection(): AsyncGenerator<Received, void> {
    // Where the time of the event at `seq` is not known, that event is read again for it.
    const query = at === undefined ? { after: Math.max(seq - 1, 0) } : { after: seq, since: at };
    for await (const sent of listen(transport, query, signal)) {
      const message = receivedOf(sent);
      if (message?.kind === 'restored') [seq, at] = [message.after, undefined];
      if (message?.kind === 'head' && message.seq < seq) {
        [seq, at] = [message.seq, undefined];
        yield { kind: 'restored', after: seq };
        return;
      }
      const isNew = message?.kind !== 'event' || message.event.seq > seq;
      if (message?.kind === 'event') ({ seq, at } = message.event);
      if (message && isNew) yield message;
    }
  }
  return reconnecting(transport, signal, connection);
}

export async function* eventsIn(
  messages: AsyncIterable<StreamMessage>,
  onRestored?: (after: number) => void,
): AsyncGenerator<TableEvent, void> {
  for await (const message of messages) {
    if (message.kind === 'event') yield message.event;
    if (message.kind === 'restored') onRestored?.(message.after);
  }
}

/** Runs `connect` again after each failure that may pass. It ends quietly when the signal aborts. */
export async function* reconnecting<Message>(
  transport: Transport,
  signal: AbortSignal | undefined,
  connect: () => AsyncIterable<Message>,
): AsyncGenerator<Message | Offline, void> {
  for (let failures = 0; ; failures++) {
    try {
      for await (const message of connect()) {
        signal?.throwIfAborted();
        failures = 0;
        yield message;
      }
    } catch (error) {
      if (signal?.aborted) return;
      if (!(error instanceof TablelogError && error.transient)) throw error;
      yield { kind: 'offline', error };
      await backOff(transport.backOffMs, failures, error, signal);
    }
  }
}

/** One connection, which can only end by failing. It reads no faster than its messages are taken. */
export async function* listen(
  transport: Transport,
  query: QueryOf<'GET /v1/campaigns/{campaign}/stream'>,
  signal?: AbortSignal,
): AsyncGenerator<EventSourceMessage, never> {
  const timeout = new RequestTimeout(transport.timeoutMs, signal);
  try {
    const { body, headers } = await transport.open('GET /v1/campaigns/{campaign}/stream', { query }, timeout);
    if (!body || !headers.get('content-type')?.startsWith('text/event-stream'))
      throw new TablelogError('bad-reply', 'The reply is not a stream. Is this a Tablelog server?');

    const parsed: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (message) => parsed.push(message) });
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    for (;;) {
      const { done, value } = await timeout.wait(() => reader.read());
      if (done) throw new TablelogError('unreachable', 'The server ended the stream.');
      parser.feed(value);
      yield* parsed.splice(0);
    }
  } finally {
    timeout.close();
  }
}

function receivedOf({ event: name = 'message', data }: EventSourceMessage): Received | undefined {
  if (name === 'message') return { kind: 'event', event: parseReply(data) };
  if (name === 'head') return { ...parseReply<Omit<Head, 'kind'>>(data), kind: 'head' };
  if (name === 'restored') return { ...parseReply<Omit<Restored, 'kind'>>(data), kind: 'restored' };
  return undefined;
}

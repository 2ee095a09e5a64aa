import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { backOff } from './back-off.js';
import { TablelogError } from './error.js';
import { Line } from './line.js';
import { parseReply } from './replies.js';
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

type Received = { kind: 'event'; event: TableEvent } | Head;
export type StreamMessage = Received | Offline;

/** Follows the log from `after`, and takes up each new connection where the last one stopped. */
export function follow(
  transport: Transport,
  after: number,
  signal?: AbortSignal,
): AsyncGenerator<StreamMessage, void> {
  let cursor = after;
  return reconnecting(transport, signal, async function* () {
    for await (const message of listen(transport, cursor, signal)) {
      cursor = Math.max(cursor, message.kind === 'head' ? message.seq : message.event.seq);
      yield message;
    }
  });
}

export async function* eventsIn(messages: AsyncIterable<StreamMessage>): AsyncGenerator<TableEvent, void> {
  for await (const message of messages) if (message.kind === 'event') yield message.event;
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
  after: number,
  signal?: AbortSignal,
): AsyncGenerator<Received, never> {
  const line = new Line(transport.timeoutMs, signal);
  try {
    const { body, headers } = await transport.open(
      'GET /v1/campaigns/{campaign}/stream',
      { query: { after } },
      line,
    );
    if (!body || !headers.get('content-type')?.startsWith('text/event-stream'))
      throw new TablelogError('bad-reply', 'The reply is not a stream. Is this a Tablelog server?');

    const parsed: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (message) => parsed.push(message) });
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    for (;;) {
      const { done, value } = await line.wait(() => reader.read());
      if (done) throw new TablelogError('unreachable', 'The server ended the stream.');
      parser.feed(value);
      yield* parsed.splice(0).flatMap(receivedOf);
    }
  } finally {
    line.close();
  }
}

function receivedOf({ event: name = 'message', data }: EventSourceMessage): Received[] {
  if (name === 'message') return [{ kind: 'event', event: parseReply(data) }];
  if (name === 'head') return [{ ...parseReply<Omit<Head, 'kind'>>(data), kind: 'head' }];
  return [];
}

import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { EVENT_STREAM, HEARTBEAT } from './messages.js';

export const HEARTBEAT_MS = 15_000;
/** Heartbeats keep a sound connection busy, so only a reader that has stopped reaches it. */
const STALLED_MS = 60_000;

/** Sends server-sent events at the reader's pace. Nest's `@Sse` can't wait for one, and invents ids. */
export async function sendMessages(
  reply: FastifyReply,
  nextMessages: () => Promise<string>,
  signal: AbortSignal,
): Promise<void> {
  const body = new PassThrough();
  // A connection kept alive would hold up a shutdown, and nginx buffers unless it is told not to.
  reply.type(EVENT_STREAM).headers({ connection: 'close', 'x-accel-buffering': 'no' }).send(body);
  reply.raw.on('timeout', () => reply.raw.destroy()).setTimeout(STALLED_MS);

  // The headers leave with the first bytes.
  body.write(HEARTBEAT);
  const heart = setInterval(() => body.writableNeedDrain || body.write(HEARTBEAT), HEARTBEAT_MS);
  // A function of its own: a suspended loop would keep its last text, a page for each idle stream.
  const writeNext = async (): Promise<boolean> => body.write(await nextMessages());
  try {
    while (!signal.aborted) {
      await writeNext();
      if (body.writableNeedDrain) await once(body, 'drain', { signal });
      if (reply.raw.writableNeedDrain) await once(reply.raw, 'drain', { signal });
    }
  } finally {
    clearInterval(heart);
    if (body.writableNeedDrain || reply.raw.writableNeedDrain) reply.raw.destroy();
    else body.end();
  }
}

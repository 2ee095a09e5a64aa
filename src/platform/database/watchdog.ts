import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pg, { type ClientConfig } from 'pg';
import type { Logger } from 'pino';
import { reasonOf } from '../errors.js';

const LOOK_EVERY_MS = 250;
const QUIET_LOOKS = 3;
const PROBE_MS = 2000;
const PROBE_STEP_MS = 100;

/** SQLSTATEs of a pooler with no server, and of a server that is starting or stopping. */
const NOT_SERVING = /^(08|57)/;

/**
 * Tells a server that has gone silent from one that is slow. Without it, each query would wait out its own
 * time-out, one after another.
 */
export class Watchdog {
  /** Why the server is taken to be away, while it is. */
  away?: Error;

  private readonly sockets = new Set<Socket>();
  private readonly closing = new AbortController();
  private waiting = 0;
  private answers = 0;

  constructor(
    private readonly server: ClientConfig,
    private readonly logger: Logger,
  ) {
    void this.keepLooking();
  }

  /** For `pg`'s `stream` option. These sockets are cut when the server is away, idle or not. */
  readonly newSocket = (): Socket => {
    const socket = new Socket().on('close', () => this.sockets.delete(socket));
    this.sockets.add(socket);
    return socket;
  };

  async over<T>(work: () => Promise<T>): Promise<T> {
    this.waiting++;
    try {
      const result = await work();
      this.answers++;
      return result;
    } finally {
      this.waiting--;
    }
  }

  close(): void {
    this.closing.abort();
  }

  private async keepLooking(): Promise<void> {
    for (let quiet = 0; !this.closing.signal.aborted;) {
      const { answers } = this;
      await sleep(LOOK_EVERY_MS, undefined, { ref: false });
      quiet = this.waiting > 0 && this.answers === answers ? quiet + 1 : 0;
      if (!this.away && quiet < QUIET_LOOKS) continue;

      quiet = 0;
      const failure = await this.probe();
      this.conclude(this.answers === answers ? failure : undefined);
    }
  }

  private conclude(failure?: Error): void {
    if (this.closing.signal.aborted) return;
    if (failure && !this.away) this.logger.warn({ reason: reasonOf(failure) }, 'the database went silent');
    if (!failure && this.away) this.logger.info('the database is back');
    this.away = failure;
    if (failure) for (const socket of this.sockets) socket.destroy();
  }

  /** On a connection of its own, since the pool's may all be busy. */
  private async probe(): Promise<Error | undefined> {
    if (this.closing.signal.aborted) return undefined;
    const socket = new Socket().unref();
    const done = new AbortController();
    try {
      const client = new pg.Client({ ...this.server, stream: () => socket }).on('error', () => undefined);
      const asked = client.connect().then(() => client.query('SELECT 1'));
      await Promise.race([asked.then(() => client.end()), patience(done.signal)]);
      return undefined;
    } catch (error) {
      // Any other refusal, such as "too many connections", shows a server that the pool may still reach.
      if (error instanceof pg.DatabaseError && !NOT_SERVING.test(error.code ?? '')) return undefined;
      return new Error(reasonOf(error));
    } finally {
      done.abort();
      socket.destroy();
    }
  }
}

/** Counted in steps, so that a stall of this process is not blamed on the server. */
async function patience(signal: AbortSignal): Promise<never> {
  for (let waited = 0; waited < PROBE_MS; waited += PROBE_STEP_MS)
    await sleep(PROBE_STEP_MS, undefined, { signal, ref: false });
  throw new Error(`no answer in ${PROBE_MS} ms`);
}

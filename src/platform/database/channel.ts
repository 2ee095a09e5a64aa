import { setTimeout as sleep } from 'node:timers/promises';
import pg, { type ClientConfig } from 'pg';
import type { Logger } from 'pino';
import { reasonOf } from '../errors.js';

const RECONNECT_MS = 1000;

/** Hears a NOTIFY channel on a connection of its own. What is sent while it reconnects is lost. */
export class Channel {
  private readonly closing = new AbortController();
  private readonly listening: Promise<void>;
  private client?: pg.Client;

  constructor(
    private readonly server: ClientConfig,
    private readonly name: string,
    private readonly hear: (payload: string) => void,
    private readonly logger: Logger,
  ) {
    this.listening = this.keepListening();
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.client?.end();
    await this.listening;
  }

  private async keepListening(): Promise<void> {
    const { signal } = this.closing;
    while (!signal.aborted) {
      await this.listenUntilCut();
      await sleep(RECONNECT_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  private async listenUntilCut(): Promise<void> {
    const client = new pg.Client({ ...this.server, application_name: 'tablelog listener' });
    const cut = new Promise<unknown>((resolve) =>
      client.on('error', resolve).on('end', () => resolve('closed')),
    );
    client.on('notification', ({ payload = '' }) => this.hear(payload));
    this.client = client;

    const listen = client.connect().then(() => client.query(`LISTEN ${pg.escapeIdentifier(this.name)}`));
    const cause = await Promise.race([cut, listen.then(() => cut)]).catch((error: unknown) => error);
    if (this.closing.signal.aborted) return;
    this.logger.warn({ reason: reasonOf(cause) }, 'not listening for other instances');
    await client.end();
  }
}

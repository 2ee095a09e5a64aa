import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import { Subject } from 'rxjs';
import { Channel } from '../platform/database/channel.js';
import { Database } from '../platform/database/database.js';
import { reasonOf } from '../platform/errors.js';
import { LOGGER } from '../platform/logger.js';
import type { Advance } from './state-cache.js';

const CHANNEL = 'tablelog_news';
/** After a notice, a millisecond for each campaign in it: a quiet instance tells at once, and a busy one seldom. */
const LONGEST_PAUSE_MS = 25;
/** A payload holds 8,000 bytes. */
const IDS_PER_NOTIFY = 200;

export interface Change {
  campaign: string;
  /** What changed, where this instance knows it without asking the log. */
  advance?: Advance;
}

/** Tells every instance that a campaign's log has changed. It is a hint, and may be lost on the way. */
@Injectable()
export class ChangeNotifier implements OnModuleInit, OnApplicationShutdown {
  /** Made here or elsewhere. */
  readonly changes = new Subject<Change>();

  private readonly instance = randomUUID();
  private readonly unsent = new Set<string>();
  private sending?: Promise<void>;
  private channel?: Channel;

  constructor(
    private readonly database: Database,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    const { server } = this.database;
    if (server) this.channel = new Channel(server, CHANNEL, (payload) => this.hear(payload), this.logger);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.sending, this.channel?.close()]);
  }

  /** Call it after the commit: a NOTIFY inside a transaction makes all commits queue for one lock. */
  announce(change: Change): void {
    // Later, so that the command's own reply goes first.
    setImmediate(() => this.changes.next(change));
    if (!this.channel) return;
    this.unsent.add(change.campaign);
    this.sending ??= this.sendAll();
  }

  private async sendAll(): Promise<void> {
    while (this.unsent.size > 0) {
      const batch = [...this.unsent].slice(0, IDS_PER_NOTIFY);
      for (const campaign of batch) this.unsent.delete(campaign);
      await this.database
        .query('SELECT pg_notify($1, $2)', [CHANNEL, [this.instance, ...batch].join(' ')])
        .catch((error: unknown) => this.logger.warn({ reason: reasonOf(error) }, 'could not notify'));
      await sleep(this.unsent.size >= IDS_PER_NOTIFY ? 0 : Math.min(batch.length, LONGEST_PAUSE_MS));
    }
    this.sending = undefined;
  }

  private hear(payload: string): void {
    const [sender, ...campaigns] = payload.split(' ');
    if (sender === this.instance) return;
    for (const campaign of campaigns) this.changes.next({ campaign });
  }
}

import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import { exhaustMap, interval, Subscription } from 'rxjs';
import { DatabaseAway } from '../database/database.js';
import { Problem } from '../http/problem.js';
import { EventLog } from '../log/event-log.js';
import { type Head, Heads } from '../log/heads.js';
import { type Change, News } from '../log/news.js';
import { Metrics } from '../metrics/metrics.js';
import { CAPACITY, type Capacity } from '../server/capacity.js';
import { LOGGER } from '../server/logger.js';
import { Feed } from './feed.js';

const POLL_MS = 1000;

/** Keeps a feed up to date for each campaign that has a stream open on this instance. */
@Injectable()
export class Feeds implements OnModuleInit, OnModuleDestroy {
  private readonly feeds = new Map<string, Feed>();
  private readonly reading = new Set<Feed>();
  private readonly behind = new WeakSet<Feed>();
  private readonly watching = new Subscription();
  private followers = 0;

  constructor(
    private readonly news: News,
    private readonly heads: Heads,
    private readonly log: EventLog,
    private readonly metrics: Metrics,
    @Inject(CAPACITY) private readonly capacity: Capacity,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    this.watching.add(this.news.changes.subscribe((change) => this.hear(change)));
    const polls = interval(POLL_MS).pipe(exhaustMap(() => this.poll()));
    this.watching.add(polls.subscribe());
  }

  /** Nest calls it before closing the HTTP server, which would wait for the streams. */
  onModuleDestroy(): void {
    this.watching.unsubscribe();
    for (const feed of this.feeds.values()) feed.emit('ended');
  }

  /** Holds the campaign's feed until `stream` is aborted, and aborts it if the feed ends first. */
  join(head: Head, stream: AbortController): Feed {
    if (this.followers >= this.capacity.streams) {
      this.metrics.shed.inc();
      throw new Problem('unavailable', 'This server has too many streams open. Wait for Retry-After.');
    }
    const { campaign } = head;
    const feed = this.feeds.get(campaign) ?? new Feed(head);
    if (this.watching.closed) stream.abort();
    if (stream.signal.aborted) return feed;

    const end = (): void => stream.abort();
    this.feeds.set(campaign, feed.on('ended', end));
    this.metrics.followers.set(++this.followers);
    stream.signal.addEventListener('abort', () => {
      this.metrics.followers.set(--this.followers);
      if (feed.off('ended', end).listenerCount('ended') === 0) this.feeds.delete(campaign);
    });
    // News that came since `head` was read may have found no feed to move.
    void this.refresh(campaign);
    return feed;
  }

  private hear({ campaign, advance }: Change): void {
    const feed = this.feeds.get(campaign);
    if (advance && feed?.head.hash === advance.from.hash) feed.moveTo(advance.head, advance.entries);
    else void this.refresh(campaign);
  }

  /** News is lost while the listener reconnects, and never comes through a transaction pooler. */
  private async poll(): Promise<void> {
    if (this.feeds.size === 0) return;
    try {
      for (const { campaign, seq } of await this.log.lastSeqs([...this.feeds.keys()])) {
        if (seq !== this.feeds.get(campaign)?.head.seq) void this.refresh(campaign);
      }
    } catch (err) {
      if (!(err instanceof DatabaseAway)) this.logger.error({ err }, 'a poll failed');
    }
  }

  /** One read at a time for a feed, and one more if news came during it. */
  private async refresh(campaign: string): Promise<void> {
    const feed = this.feeds.get(campaign);
    if (!feed) return;
    this.behind.add(feed);
    if (this.reading.has(feed)) return;

    this.reading.add(feed);
    try {
      while (this.behind.delete(feed)) await this.advance(feed);
    } catch (err) {
      // The poll takes it up again when the database is back.
      if (err instanceof DatabaseAway) return;
      if (!(err instanceof Problem)) this.logger.error({ err }, 'a feed failed');
      feed.emit('ended');
    } finally {
      this.reading.delete(feed);
    }
  }

  private async advance(feed: Feed): Promise<void> {
    const from = feed.head;
    const advance = await this.heads.catchUp(from);
    const head = advance ? this.heads.remember(advance.head) : await this.heads.current(from.campaign);

    // A command on this instance has moved it meanwhile.
    if (feed.head !== from) this.behind.add(feed);
    else if (head.seq > from.seq) feed.moveTo(head, advance?.entries ?? []);
    // The database was put back to a backup, so what was sent is no longer the log.
    else if (head.hash !== from.hash) feed.emit('ended');
  }
}

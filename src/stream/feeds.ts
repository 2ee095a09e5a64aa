import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import { exhaustMap, interval, Subscription } from 'rxjs';
import { DatabaseAway } from '../database/database.js';
import { Problem } from '../http/problem.js';
import { EventLog } from '../log/event-log.js';
import { type Head, Heads } from '../log/heads.js';
import { News } from '../log/news.js';
import { LOGGER } from '../server/logger.js';
import { Feed } from './feed.js';

const POLL_MS = 1000;
/** A longer stretch of the log is not held in memory. */
const MOST_SHARED_EVENTS = 200;

/** Keeps a feed up to date for each campaign that has a stream open on this instance. */
@Injectable()
export class Feeds implements OnModuleInit, OnModuleDestroy {
  private readonly feeds = new Map<string, Feed>();
  private readonly reading = new Set<Feed>();
  private readonly behind = new WeakSet<Feed>();
  private readonly watching = new Subscription();

  constructor(
    private readonly news: News,
    private readonly heads: Heads,
    private readonly log: EventLog,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    this.watching.add(this.news.changes.subscribe((campaign) => void this.refresh(campaign)));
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
    const { campaign } = head;
    const feed = this.feeds.get(campaign) ?? new Feed(head);
    if (this.watching.closed) stream.abort();
    if (stream.signal.aborted) return feed;

    const end = (): void => stream.abort();
    this.feeds.set(campaign, feed.on('ended', end));
    stream.signal.addEventListener('abort', () => {
      if (feed.off('ended', end).listenerCount('ended') === 0) this.feeds.delete(campaign);
    });
    // News that came since `head` was read may have found no feed to move.
    void this.refresh(campaign);
    return feed;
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
    const { campaign, seq, hash } = feed.head;
    const head = await this.heads.current(campaign);
    if (head.hash === hash) return;
    // The database was put back to a backup, so what was sent is no longer the log.
    if (head.seq <= seq) return void feed.emit('ended');

    const span = { firstSeq: seq + 1, lastSeq: head.seq };
    feed.moveTo(head, head.seq - seq > MOST_SHARED_EVENTS ? [] : await this.log.read(campaign, span));
  }
}

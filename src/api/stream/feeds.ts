import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import { exhaustMap, interval, Subscription } from 'rxjs';
import { bytesOf } from '../../../machines/core/size.js';
import { DatabaseAway } from '../../platform/database/database.js';
import { Problem } from '../../platform/problem.js';
import { EventLog } from '../../log/event-log.js';
import { type Head, StateCache } from '../../log/state-cache.js';
import { type Change, ChangeNotifier } from '../../log/change-notifier.js';
import { Metrics } from '../../platform/metrics.js';
import { CAPACITY, type Capacity } from '../../platform/capacity.js';
import { LOGGER } from '../../platform/logger.js';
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
    private readonly notifier: ChangeNotifier,
    private readonly stateCache: StateCache,
    private readonly log: EventLog,
    private readonly metrics: Metrics,
    @Inject(CAPACITY) private readonly capacity: Capacity,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    this.watching.add(this.notifier.changes.subscribe((change) => this.hear(change)));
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
    // A notice that came since `head` was read may have found no feed to move.
    void this.refresh(campaign);
    return feed;
  }

  private hear({ campaign, advance }: Change): void {
    const feed = this.feeds.get(campaign);
    if (advance && feed?.head.hash === advance.from.hash) feed.moveTo(advance.head, advance.entries);
    else void this.refresh(campaign);
  }

  /** Notices are lost while the listener reconnects, and never come through a transaction pooler. */
  private async poll(): Promise<void> {
    if (this.feeds.size === 0) return;
    this.makeRoom();
    try {
      for (const { campaign, seq } of await this.log.lastSeqs([...this.feeds.keys()])) {
        if (seq !== this.feeds.get(campaign)?.head.seq) void this.refresh(campaign);
      }
    } catch (err) {
      if (!(err instanceof DatabaseAway)) this.logger.error({ err }, 'a poll failed');
    }
  }

  /** A feed holds its state whether or not the cache does, and a GM can fork a full campaign many times. */
  private makeRoom(): void {
    const sized = Array.from(this.feeds.values(), (feed) => ({ feed, bytes: bytesOf(feed.head.state) }));
    let total = 0;
    for (const { feed, bytes } of sized.sort((a, b) => a.bytes - b.bytes)) {
      if (total > 0 && total + bytes > this.capacity.stateBytes) {
        this.metrics.cut.inc(feed.listenerCount('ended'));
        feed.emit('ended');
      }
      total += bytes;
    }
  }

  /** One read at a time for a feed, and one more if a notice came during it. */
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
    const advance = await this.stateCache.catchUp(from);
    const head = advance
      ? this.stateCache.remember(advance.head)
      : await this.stateCache.current(from.campaign);
    const isKept = !!advance || (await this.holds(from));

    // A command on this instance has moved it meanwhile.
    if (feed.head !== from) this.behind.add(feed);
    // The database was put back to a backup, so what was sent is no longer the log.
    else if (!isKept) feed.emit('ended');
    else if (head.seq > from.seq) feed.moveTo(head, advance?.entries ?? []);
  }

  private async holds({ campaign, seq, hash }: Head): Promise<boolean> {
    const [entry] = await this.log.read(campaign, { firstSeq: seq, lastSeq: seq });
    return entry?.hash === hash;
  }
}

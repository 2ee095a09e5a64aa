import { once } from 'node:events';
import type { ActionFilter } from '../../../machines/campaign/actions.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { waitingFor } from '../../../machines/campaign/waiting.js';
import type { Seat } from '../../../machines/core/seat.js';
import type { Position } from '../../../machines/core/state.js';
import { type Caller, speakerOf } from '../../http/access/caller.js';
import { eventsFor } from '../../log/shown-event.js';
import { Problem } from '../../platform/problem.js';
import type { Entry } from '../../log/chain.js';
import type { EventLog, LogPage } from '../../log/event-log.js';
import type { Head } from '../../log/state-cache.js';
import type { Feed } from './feed.js';
import { eventMessage, headMessage, restoredMessage } from './messages.js';
import { SeatView } from './seat-view.js';

const PAGE = 100;

export interface Following {
  caller: Caller;
  feed: Feed;
  /** The seq that the caller was let in at. An older head may not know its token. */
  admitted: number;
  /** The seq to send events after. Without one, none are sent. */
  after?: number;
  /** The reader asked for a later seq, which a restore from backup has taken away. */
  restored?: boolean;
  /** Asks for the seat's view, with these of its actions. */
  view?: ActionFilter;
  /** Waits for a turn to read the log. */
  inTurn: (read: () => Promise<LogPage>) => Promise<LogPage>;
}

/** One reader's place in a log. The one cursor serves the past and the present, so they meet exactly. */
export class Follower {
  private cursor: number;
  private hasBegun = false;
  /** The seq of the last `head` sent. */
  private told = 0;
  /** The last view sent. */
  private shown?: SeatView;

  constructor(
    private readonly log: EventLog,
    private readonly rules: Rulebook,
    private readonly following: Following,
  ) {
    this.cursor = following.after ?? Infinity;
  }

  /** Waits until there is something to send. Throws a `Problem` once the caller has lost its seat. */
  async nextMessages(signal: AbortSignal): Promise<string> {
    const { feed, admitted, restored, view } = this.following;
    const isFirst = !this.hasBegun;
    this.hasBegun = true;
    if (isFirst && restored) return restoredMessage({ after: this.cursor });
    while (feed.head.seq < admitted || feed.head.seq === this.told) await once(feed, 'moved', { signal });
    return view ? this.nextWithView(view) : this.next();
  }

  private async next(): Promise<string> {
    const { head, steps } = this.following.feed;
    const isLive = this.told > 0;
    const step = steps.find(({ entries }) => isLive && entries[0]?.event.seq === this.told + 1);
    if (step) return this.eventsOf(step.entries) + this.headAt(step);

    const events = await this.pageUpTo(head);
    return events + (this.cursor >= head.seq ? this.headAt(head) : '');
  }

  /** A view is made only of the present, so one change serves for all the commands that a reader is behind. */
  private async nextWithView(filter: ActionFilter): Promise<string> {
    const { head, steps } = this.following.feed;
    const entries = steps.flatMap((step) => step.entries);
    const isAtHand = this.cursor >= (entries[0]?.event.seq ?? head.seq + 1) - 1;
    const events = isAtHand ? this.eventsOf(entries) : await this.pageUpTo(head);

    const now = this.following.feed.head;
    return this.cursor < now.seq ? events : events + this.viewChange(filter) + this.headAt(now);
  }

  private viewChange(filter: ActionFilter): string {
    const { head, views } = this.following.feed;
    const [seat, last] = [this.seat(), this.shown];
    const key = JSON.stringify([seat.id, filter]);
    this.shown = views.get(key) ?? new SeatView(this.rules, head, seat, filter);
    views.set(key, this.shown);
    return this.shown.messageAfter(last);
  }

  private async pageUpTo({ campaign, seq }: Head): Promise<string> {
    const lastSeq = Math.min(this.cursor + PAGE, seq);
    if (lastSeq <= this.cursor) return '';
    const span = { firstSeq: this.cursor + 1, lastSeq };
    const { entries, cut } = await this.following.inTurn(() => this.log.page(campaign, span));
    if (cut === undefined && entries.length < lastSeq - this.cursor)
      throw new Problem('not-found', 'The campaign was deleted.');
    return this.eventsOf(entries);
  }

  private eventsOf(entries: readonly Entry[]): string {
    const unsent = entries.filter(({ event }) => event.seq > this.cursor);
    this.cursor = unsent.at(-1)?.event.seq ?? this.cursor;
    return eventsFor(this.seat(), unsent).map(eventMessage).join('');
  }

  private headAt({ seq, state }: Position): string {
    this.told = seq;
    return headMessage({ seq, waiting: waitingFor(this.rules, state, this.seat()) });
  }

  /** Looked up for each batch: a seat may change or go while its stream is open. */
  private seat(): Seat {
    return speakerOf(this.following.caller, this.following.feed.head).seat;
  }
}

import { once } from 'node:events';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import { waitingFor } from '../../machines/campaign/waiting.js';
import type { Seat } from '../../machines/core/seat.js';
import type { Position } from '../../machines/core/state.js';
import { type Caller, speakerOf } from '../access/caller.js';
import { eventsFor } from '../events/shown-event.js';
import { Problem } from '../http/problem.js';
import type { Entry } from '../log/chain.js';
import type { EventLog } from '../log/event-log.js';
import type { Feed } from './feed.js';
import { eventMessage, headMessage } from './messages.js';

const PAGE = 100;

export interface Following {
  caller: Caller;
  feed: Feed;
  /** The seq that the caller was let in at. An older head may not know its token. */
  admitted: number;
  after: number;
}

/** One reader's place in a log. The one cursor serves the past and the present, so they meet exactly. */
export class Follower {
  private cursor: number;
  /** The seq of the last `head` sent. */
  private told = 0;

  constructor(
    private readonly log: EventLog,
    private readonly rules: Rulebook,
    private readonly following: Following,
  ) {
    this.cursor = following.after;
  }

  /** Reads only as fast as it is read. Throws a `Problem` once the caller has lost its seat. */
  async *messages(signal: AbortSignal): AsyncGenerator<string> {
    const { feed, admitted } = this.following;
    while (!signal.aborted) {
      if (feed.head.seq < admitted || feed.head.seq === this.told) await once(feed, 'moved', { signal });
      else yield await this.next();
    }
  }

  private async next(): Promise<string> {
    const { head, steps } = this.following.feed;
    const isLive = this.told > 0;
    const step = steps.find(({ entries }) => isLive && entries[0]?.event.seq === this.told + 1);
    if (step) return this.eventsOf(step.entries) + this.headAt(step);

    const lastSeq = Math.min(this.cursor + PAGE, head.seq);
    const page = await this.log.read(head.campaign, { firstSeq: this.cursor + 1, lastSeq });
    if (page.length < lastSeq - this.cursor) throw new Problem('not-found', 'The campaign was deleted.');
    return this.eventsOf(page) + (lastSeq === head.seq ? this.headAt(head) : '');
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

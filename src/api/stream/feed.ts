import { EventEmitter } from 'node:events';
import { evolve } from '../../../machines/campaign/evolve.js';
import type { Position } from '../../../machines/core/state.js';
import type { Entry } from '../../log/chain.js';
import type { Head } from '../../log/state-cache.js';
import type { SeatView } from './seat-view.js';

/** A command's entries, and the campaign after them. */
export interface Step extends Position {
  entries: readonly Entry[];
}

/** The end of one campaign's log, read once for all who follow it. It queues nothing for any of them. */
export class Feed extends EventEmitter<{ moved: []; ended: [] }> {
  /** The commands that the last move brought. Whoever is further behind reads the log. */
  steps: readonly Step[] = [];
  /** Those that followers have made of `head`, by seat and filter. */
  readonly views = new Map<string, SeatView>();

  constructor(public head: Head) {
    super();
    this.setMaxListeners(0);
  }

  /** `entries` are all of those between the two heads, or none. */
  moveTo(head: Head, entries: readonly Entry[]): void {
    this.steps = stepsBetween(this.head, head, entries);
    this.views.clear();
    this.head = head;
    this.emit('moved');
  }
}

/** The last command is not folded again: it leads to `end`, whose parts others have already worked on. */
function stepsBetween({ state }: Position, end: Position, entries: readonly Entry[]): Step[] {
  const steps: Step[] = [];
  let first = 0;
  for (const [index, { event }] of entries.entries()) {
    state = event.command.lastSeq === end.seq ? end.state : evolve(state, event);
    if (event.seq < event.command.lastSeq) continue;
    steps.push({ seq: event.seq, state, entries: entries.slice(first, index + 1) });
    first = index + 1;
  }
  return steps;
}

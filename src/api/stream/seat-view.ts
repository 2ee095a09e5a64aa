import { type Action, type ActionFilter, actionsFor } from '../../../machines/campaign/actions.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { stateFor } from '../../../machines/campaign/view.js';
import { remembered } from '../../../machines/core/remembered.js';
import type { Seat } from '../../../machines/core/seat.js';
import type { Position, State } from '../../../machines/core/state.js';
import { unlessRefused } from '../../platform/problem.js';
import { patchBetween } from '../../../machines/core/json-patch.js';
import { patchMessage, viewMessage } from './messages.js';

/** What `C/state` and `C/actions` give one seat at one seq. Its followers share it, and its messages. */
export class SeatView {
  private readonly seq: number;
  private readonly seen: { state: State; actions: Action[] };

  constructor(rules: Rulebook, position: Position, seat: Seat, filter: ActionFilter) {
    this.seq = position.seq;
    this.seen = {
      state: stateFor(seat, position.state),
      actions: unlessRefused(actionsFor(rules, position, seat, filter)),
    };
  }

  /** What to send a reader that holds `last`: all, what changed, or nothing. */
  messageAfter(last: SeatView | undefined): string {
    return last ? this.patchFrom(last) : viewMessage({ seq: this.seq, ...this.seen });
  }

  /** It is made from two filtered views alone, so it can tell nothing that they do not. */
  private readonly patchFrom = remembered((last: SeatView): string => {
    const patch = patchBetween(last.seen, this.seen);
    return patch.length > 0 ? patchMessage({ seq: this.seq, patch }) : '';
  });
}

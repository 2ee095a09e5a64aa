import { historyRewound } from '../../campaign/history/rewind.js';
import type { GameEvent } from '../../core/event.js';
import { alwaysStands, dataOf } from './telling.js';

/** Takes back what lies between `to` and `seq`. */
interface Jump {
  seq: number;
  to: number;
}

/** Which play still counts: what is reached by walking back, and jumping from each rewind to where it went. */
export class Rewinds {
  private readonly jumps: Jump[] = [];

  /** `events` are in order, and hold every `history.rewound` up to the moment that is looked back from. */
  constructor(events: readonly GameEvent[]) {
    for (const event of events.toReversed()) {
      const rewind = dataOf(historyRewound, event);
      const reached = event.seq <= (this.jumps.at(-1)?.to ?? Infinity);
      if (rewind && reached) this.jumps.push({ seq: event.seq, to: rewind.to });
    }
  }

  /** The last seq, up to this one, at which the game was as it still counts. */
  lastLiveBy(seq: number): number {
    return this.jumps.find((jump) => jump.to < seq && seq < jump.seq)?.to ?? seq;
  }

  tookBack(event: GameEvent): boolean {
    return this.lastLiveBy(event.seq) !== event.seq && !alwaysStands(event);
  }
}

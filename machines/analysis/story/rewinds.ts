import { historyRewound } from '../../campaign/commands/rewind.js';
import { isAside } from '../../campaign/state/amendable.js';
import type { GameEvent } from '../../core/event.js';
import { alwaysStands, dataOf } from './telling.js';

/** Takes back what lies between `to` and `seq`. */
interface Jump {
  seq: number;
  to: number;
}

const jumpOver = (jumps: readonly Jump[], seq: number): Jump | undefined =>
  jumps.find((jump) => jump.to < seq && seq < jump.seq);

/** Which play still counts: what is reached by walking back, and jumping from each rewind to where it went. */
export class Rewinds {
  private readonly jumps: Jump[] = [];
  /** An amendment takes back no aside, such as a note, so for those it is no jump. */
  private readonly jumpsOverAsides: Jump[] = [];

  /** `events` are in order, and hold every `history.rewound` up to the moment that is looked back from. */
  constructor(events: readonly GameEvent[] = []) {
    for (const event of events.toReversed()) this.walkBackOver(event);
  }

  /** Takes in an event that is earlier than all those so far. */
  walkBackOver(event: GameEvent): void {
    const rewind = dataOf(historyRewound, event);
    if (!rewind) return;
    for (const jumps of rewind.kind === 'amendment' ? [this.jumps] : [this.jumps, this.jumpsOverAsides])
      if (event.seq <= (jumps.at(-1)?.to ?? Infinity)) jumps.push({ seq: event.seq, to: rewind.to });
  }

  /** The last seq, up to this one, at which the game was as it still counts. */
  lastLiveBy(seq: number): number {
    return jumpOver(this.jumps, seq)?.to ?? seq;
  }

  tookBack(event: GameEvent): boolean {
    return !!jumpOver(isAside(event) ? this.jumpsOverAsides : this.jumps, event.seq) && !alwaysStands(event);
  }
}

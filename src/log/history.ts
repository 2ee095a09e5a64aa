import { Injectable } from '@nestjs/common';
import { evolve } from '../../machines/campaign/evolve.js';
import type { Position } from '../../machines/core/state.js';
import { EventLog } from './event-log.js';
import { Snapshots } from './snapshots.js';

/** A campaign's state at any time: a snapshot, and the fold of the events after it. */
@Injectable()
export class History {
  constructor(
    private readonly log: EventLog,
    private readonly snapshots: Snapshots,
  ) {}

  /** After the last command that had ended by `at`. No seat is shown half a command. */
  async at(campaign: string, at: number): Promise<Position> {
    const seq = await this.log.commandEndBy(campaign, at);
    const snapshot = await this.snapshots.latestBy(campaign, seq);

    let { state } = snapshot;
    for await (const page of this.log.pages(campaign, { firstSeq: snapshot.seq + 1, lastSeq: seq })) {
      for (const { event } of page) {
        state = evolve(state, event);
        const { firstSeq, lastSeq } = event.command;
        if (event.seq === lastSeq)
          await this.snapshots.keepIfDue(campaign, firstSeq, { seq: lastSeq, state });
      }
    }
    return { seq, state };
  }
}

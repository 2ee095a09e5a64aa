import { Injectable } from '@nestjs/common';
import type { Rewinds } from '../../../machines/analysis/story/rewinds.js';
import { alwaysStands, dataOf, headlineOf, isTold } from '../../../machines/analysis/story/telling.js';
import { historyRewound } from '../../../machines/campaign/commands/rewind.js';
import type { Retraced } from '../../../machines/campaign/dry-run.js';
import { sentenceOf } from '../../../machines/campaign/sentence.js';
import { RETRACING } from '../../../machines/campaign/state/trail.js';
import type { GameEvent } from '../../../machines/core/event.js';
import { maySee } from '../../../machines/core/seat.js';
import { EventLog, type Span } from '../../log/event-log.js';
import type { Reader } from '../../log/reader.js';
import { SessionIndex } from '../../log/session-index.js';
import { paced } from '../../platform/paced.js';

const MOST_STEPS = 100;

type Steps = Retraced['takenBack'];

/** Says what a command that goes back or forwards in time would do to the story. */
@Injectable()
export class RewindPreview {
  constructor(
    private readonly log: EventLog,
    private readonly sessionIndex: SessionIndex,
  ) {}

  /** `events` are those that the command would add. Most commands have no rewind among them. */
  async of(reader: Reader, events: readonly GameEvent[]): Promise<Retraced | undefined> {
    const [to] = events.flatMap((event) => dataOf(historyRewound, event)?.to ?? []);
    if (to === undefined) return undefined;
    const { campaign, seq } = reader.head;
    const { rewinds: now } = await this.sessionIndex.outline(campaign, seq);
    const { rewinds: then } = await this.sessionIndex.outline(campaign, seq, events);

    const firstSeq = lastShared(now, then, to) + 1;
    const going = await this.onlyIn(reader, { firstSeq, lastSeq: seq }, now, then);
    const returning = await this.onlyIn(reader, { firstSeq, lastSeq: to }, then, now);
    return {
      takenBack: going.slice(0, MOST_STEPS).reverse(),
      restored: returning.slice(0, MOST_STEPS).reverse(),
      more: Math.max(going.length, returning.length) > MOST_STEPS,
    };
  }

  /** The steps that count in one story and not in the other, the latest first. It stops at one too many. */
  private async onlyIn({ seat, head }: Reader, span: Span, one: Rewinds, other: Rewinds): Promise<Steps> {
    const steps: Steps = [];
    let told: GameEvent[] = [];
    for await (const page of this.log.pages(head.campaign, span, 'backwards')) {
      for await (const { event } of paced(page)) {
        if (maySee(seat, event.audience) && isPlay(event)) told.push(event);
        if (event.seq > event.command.firstSeq) continue;
        const headline = headlineOf(told.reverse());
        told = [];
        if (!headline || one.tookBack(headline) || !other.tookBack(headline)) continue;
        const step = { ...headline.command, text: sentenceOf(headline), secret: !!headline.audience };
        if (steps.push(step) > MOST_STEPS) return steps;
      }
    }
    return steps;
  }
}

function isPlay(event: GameEvent): boolean {
  return isTold(event) && !alwaysStands(event) && !RETRACING.includes(event.command.type);
}

/** The last moment, up to a seq, that both stories pass through. Before it they are the same. */
function lastShared(one: Rewinds, other: Rewinds, seq: number): number {
  for (let at = seq; ;) {
    const earlier = other.lastLiveBy(one.lastLiveBy(at));
    if (earlier === at) return at;
    at = earlier;
  }
}

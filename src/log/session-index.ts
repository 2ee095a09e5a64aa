import { Injectable } from '@nestjs/common';
import { Rewinds } from '../../machines/analysis/story/rewinds.js';
import { type Session, sessionsOf } from '../../machines/analysis/story/sessions.js';
import { historyRewound } from '../../machines/campaign/commands/rewind.js';
import type { GameEvent } from '../../machines/core/event.js';
import { Problem } from '../platform/problem.js';
import type { DatedEvent } from './chain.js';
import { EventLog } from './event-log.js';

/** The shape of a log, up to some seq. */
export interface Outline {
  sessions: Session[];
  rewinds: Rewinds;
}

/** Finds a campaign's sessions and rewinds without reading the play between them. */
@Injectable()
export class SessionIndex {
  constructor(private readonly log: EventLog) {}

  /** Any player can add rewinds, each with a long reason, so only their seqs are kept. `next` are events that would follow. */
  async outline(campaign: string, seq: number, next: readonly GameEvent[] = []): Promise<Outline> {
    const rewinds = new Rewinds(next);
    const bounds: DatedEvent[] = [];
    for await (const page of this.log.landmarks(campaign, seq)) {
      for (const { event } of page) {
        if (event.type === historyRewound.type) rewinds.walkBackOver(event);
        else bounds.push(event);
      }
    }
    return { sessions: sessionsOf(bounds.reverse(), seq), rewinds };
  }

  /** The rewinds alone. A long campaign has hundreds of sessions, which most readings need not know. */
  async rewinds(campaign: string, seq: number): Promise<Rewinds> {
    const rewinds = new Rewinds();
    for await (const page of this.log.landmarks(campaign, seq, 'rewinds'))
      for (const { event } of page) rewinds.walkBackOver(event);
    return rewinds;
  }
}

/** With no number, the open one. */
export function sessionIn({ sessions }: Outline, asked?: number): Session {
  const open = sessions.at(-1)?.number ?? 1;
  const number = asked ?? open;
  const session = sessions.find((other) => other.number === number);
  if (session) return session;
  throw new Problem('not-found', `session: there is no session ${number}. The open one is ${open}.`);
}

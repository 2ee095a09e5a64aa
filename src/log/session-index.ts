import { Injectable } from '@nestjs/common';
import { Rewinds } from '../../machines/analysis/story/rewinds.js';
import { type Session, sessionsOf } from '../../machines/analysis/story/sessions.js';
import { Database } from '../database/database.js';
import { Problem } from '../http/problem.js';
import type { DatedEvent } from './chain.js';

// The condition on the type is that of the index events_landmarks, which is used only while they agree.
const LANDMARKS = `
  SELECT event FROM events
  WHERE campaign_id = $1 AND seq <= $2
    AND event ->> 'type' IN ('session.opened', 'session.ended', 'history.rewound')
  ORDER BY seq`;

/** The shape of a log, up to some seq. */
export interface Outline {
  sessions: Session[];
  rewinds: Rewinds;
}

/** Finds a campaign's sessions and rewinds without reading the play between them. */
@Injectable()
export class Landmarks {
  constructor(private readonly database: Database) {}

  async outline(campaign: string, seq: number): Promise<Outline> {
    const rows = await this.database.query<{ event: DatedEvent }>(LANDMARKS, [campaign, seq]);
    const events = rows.map(({ event }) => event);
    return { sessions: sessionsOf(events, seq), rewinds: new Rewinds(events) };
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

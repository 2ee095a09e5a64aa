import { z } from 'zod';
import { sessionEnded, sessionOpened } from '../../common/periods.js';
import type { LoggedEvent } from './played.js';
import type { Rewinds } from './rewinds.js';
import { dataOf, isWorthRetelling } from './telling.js';

export const sessionSchema = z
  .object({
    number: z.int(),
    title: z.string().optional(),
    firstSeq: z.int(),
    lastSeq: z.int(),
    openedAt: z.iso.datetime(),
    endedAt: z.iso.datetime().optional().describe('Absent while it is open.'),
  })
  .meta({ id: 'Session' });
export type Session = z.output<typeof sessionSchema>;

/** A session holds whole commands: the one that ends it belongs to it, though it also opens the next. */
export function sessionsOf(events: readonly LoggedEvent[], headSeq: number): Session[] {
  const sessions: Session[] = [];
  for (const event of events) {
    const last = sessions.at(-1);
    const ended = dataOf(sessionEnded, event);
    if (last && ended) {
      last.title = ended.title;
      last.endedAt = event.at;
      last.lastSeq = event.command.lastSeq;
    }
    const opened = dataOf(sessionOpened, event);
    if (!opened) continue;
    const firstSeq = last ? event.command.lastSeq + 1 : 1;
    sessions.push({ number: opened.number, firstSeq, lastSeq: headSeq, openedAt: event.at });
  }
  return sessions;
}

/** What a GM does between two evenings. */
const HOUSEKEEPING = /^(campaign|session|seat|pack|character|history)\.|^(clock\.add|mana\.setPlace)$/;

/** Whether the whole table saw play in this event, and it still counts. */
export function isOpenPlay(event: LoggedEvent, rewinds: Rewinds): boolean {
  return (
    !event.audience &&
    !HOUSEKEEPING.test(event.command.type) &&
    isWorthRetelling(event) &&
    !rewinds.tookBack(event)
  );
}

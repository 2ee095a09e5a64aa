import { playsOf, usageOf } from '../../machines/analysis/usage/report.js';
import type { Tally } from '../../machines/analysis/usage/tally.js';
import type { Plays, Usage } from '../../machines/analysis/usage/usage.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import type { GameEvent } from '../../machines/core/event.js';
import { Refusal } from '../../machines/core/refusal.js';
import { maySee } from '../../machines/core/seat.js';
import type { Reader } from '../access/seat.guard.js';
import { Problem } from '../http/problem.js';
import type { EventLog } from '../log/event-log.js';
import { type Landmarks, sessionIn } from '../log/landmarks.js';
import { tallyEvents } from './tally-events.js';

export interface UsageSources {
  rules: Rulebook;
  log: EventLog;
  landmarks: Landmarks;
}

async function* eventsSeen(log: EventLog, { seat, head }: Reader): AsyncGenerator<GameEvent> {
  for await (const entries of log.pages(head.campaign, { firstSeq: 1, lastSeq: head.seq }))
    yield* entries.map(({ event }) => event).filter(({ audience }) => maySee(seat, audience));
}

async function tallyFor(
  { rules, log, landmarks }: UsageSources,
  reader: Reader,
  session?: number,
): Promise<Tally> {
  const { campaign, seq } = reader.head;
  const outline = await landmarks.outline(campaign, seq);
  const span = session === undefined ? { firstSeq: 1, lastSeq: seq } : sessionIn(outline, session);
  return tallyEvents(rules, eventsSeen(log, reader), outline.rewinds, span);
}

/** How one machine was played in a campaign, or in one of its sessions, as far as the reader saw. */
export async function campaignUsage(
  sources: UsageSources,
  reader: Reader,
  machine: string,
  session?: number,
): Promise<Usage> {
  const usage = usageOf(await tallyFor(sources, reader, session), machine);
  if (usage instanceof Refusal) throw new Problem(usage.code, usage.detail);
  return usage;
}

/** How often each machine was. */
export async function campaignPlays(
  sources: UsageSources,
  reader: Reader,
  session?: number,
): Promise<Plays[]> {
  return playsOf(await tallyFor(sources, reader, session));
}

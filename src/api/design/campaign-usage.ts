import { playsOf, usageOf } from '../../../machines/analysis/usage/report.js';
import type { Tally } from '../../../machines/analysis/usage/tally.js';
import type { Plays, Usage } from '../../../machines/analysis/usage/usage.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import type { GameEvent } from '../../../machines/core/event.js';
import { Refusal } from '../../../machines/core/refusal.js';
import { maySee } from '../../../machines/core/seat.js';
import type { Reader } from '../../log/reader.js';
import { Problem } from '../../platform/problem.js';
import type { EventLog } from '../../log/event-log.js';
import { type SessionIndex, sessionIn } from '../../log/session-index.js';
import { tallyEvents } from '../../tools/usage/tally-events.js';
import { whileWanted } from '../../http/access/hang-up.js';

export interface UsageSources {
  rules: Rulebook;
  log: EventLog;
  sessionIndex: SessionIndex;
  /** Ends the reading. */
  gone?: AbortSignal;
}

async function* eventsSeen(log: EventLog, { seat, head }: Reader): AsyncGenerator<GameEvent> {
  for await (const entries of log.pages(head.campaign, { firstSeq: 1, lastSeq: head.seq }))
    yield* entries.map(({ event }) => event).filter(({ audience }) => maySee(seat, audience));
}

async function tallyFor(
  { rules, log, sessionIndex, gone }: UsageSources,
  reader: Reader,
  session?: number,
): Promise<Tally> {
  const { campaign, seq } = reader.head;
  const outline = await sessionIndex.outline(campaign, seq);
  const span = session === undefined ? { firstSeq: 1, lastSeq: seq } : sessionIn(outline, session);
  return tallyEvents(rules, whileWanted(eventsSeen(log, reader), gone), outline.rewinds, span);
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

import { Rewinds } from '../../../machines/analysis/story/rewinds.js';
import { sessionsOf } from '../../../machines/analysis/story/sessions.js';
import type { Tally } from '../../../machines/analysis/usage/tally.js';
import { historyRewound } from '../../../machines/campaign/commands/rewind.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { sessionEnded, sessionOpened } from '../../../machines/common/periods.js';
import { notFound, type Refusal } from '../../../machines/core/refusal.js';
import { readExport } from '../../log/export/read-export.js';
import type { Bytes } from '../../log/export/text-lines.js';
import type { DatedEvent } from '../../log/chain.js';
import { tallyEvents } from './tally-events.js';

const LANDMARKS = [sessionOpened.type, sessionEnded.type, historyRewound.type];

/** Counts the play in any seat's export. The file is read twice: for its sessions and rewinds, and to count. */
export async function tallyExport(
  rules: Rulebook,
  open: () => Bytes,
  session?: number,
  onProgress?: (done: number, total: number) => void,
): Promise<Tally | Refusal> {
  let done = 0;
  async function* events(): AsyncGenerator<DatedEvent> {
    const { header, links } = await readExport(open());
    for await (const { entry } of links) {
      onProgress?.(++done, 2 * header.head.seq);
      if (entry) yield entry.event;
    }
  }

  const landmarks: DatedEvent[] = [];
  for await (const event of events()) if (LANDMARKS.includes(event.type)) landmarks.push(event);
  const sessions = sessionsOf(landmarks, Infinity);
  const span =
    session === undefined
      ? { firstSeq: 1, lastSeq: Infinity }
      : sessions.find(({ number }) => number === session);
  return span
    ? tallyEvents(rules, events(), new Rewinds(landmarks), span)
    : notFound(`There is no session ${session ?? ''}. The export's last is ${sessions.at(-1)?.number ?? 1}.`);
}

import type { EventLog } from '../../log/event-log.js';
import type { Head } from '../../log/state-cache.js';

/**
 * The last seq that the log shares with a reader whose last event was at seq `after` and time `since`. That is `after`,
 * unless the database was put back to a backup. All that was played after that is later than what the reader has.
 */
export async function lastShared(log: EventLog, head: Head, after: number, since: number): Promise<number> {
  async function timeOf(seq: number): Promise<number> {
    const [entry] = await log.read(head.campaign, { firstSeq: seq, lastSeq: seq });
    return entry ? Date.parse(entry.event.at) : Infinity;
  }
  if (after === 0 || (after <= head.seq && (await timeOf(after)) === since)) return after;

  let [shared, unshared] = [0, Math.min(after, head.seq + 1)];
  while (unshared - shared > 1) {
    const middle = Math.floor((shared + unshared) / 2);
    if ((await timeOf(middle)) <= since) shared = middle;
    else unshared = middle;
  }
  return shared;
}

import type { EntityManager } from 'typeorm';
import { dataOf } from '../../machines/analysis/story/telling.js';
import { historyErased, remainsOf } from '../../machines/campaign/commands/erase.js';
import { digestIn, type Entry, type Kept } from './chain.js';

const REWRITE = `
  UPDATE events SET event = erased.remains, salt = '', digest = erased.digest
  FROM unnest($2::integer[], $3::json[], $4::text[]) AS erased (seq, remains, digest)
  WHERE campaign_id = $1 AND events.seq = erased.seq`;

const DROP_FINGERPRINTS = `
  UPDATE commands SET fingerprint = NULL
  WHERE campaign_id = $1 AND first_seq = ANY($2) AND fingerprint IS NOT NULL`;

/** The seqs of the events that these entries erase. */
export function erasedBy(entries: readonly Entry[]): number[] {
  return entries.flatMap(({ event }) => dataOf(historyErased, event)?.seq ?? []);
}

/** The one rewrite that the log's triggers allow. It must share a transaction with the events that tell of it. */
export async function eraseWords(
  manager: EntityManager,
  campaign: string,
  seqs: readonly number[],
): Promise<void> {
  const rows = await manager.query<Kept[]>(
    'SELECT event AS stored, salt, hash FROM events WHERE campaign_id = $1 AND seq = ANY($2)',
    [campaign, seqs],
  );
  await manager.query(REWRITE, [
    campaign,
    rows.map(({ stored }) => stored.seq),
    rows.map(({ stored }) => JSON.stringify(remainsOf(stored))),
    rows.map(digestIn),
  ]);
  await manager.query(DROP_FINGERPRINTS, [campaign, seqs]);
}

/** Follows a log from its start. What is left in `seqs` at the end was erased by an event that is further on. */
export class LaterErasures {
  readonly seqs = new Set<number>();

  hear(entry: Entry): void {
    if (entry.digest !== undefined) this.seqs.add(entry.event.seq);
    for (const seq of erasedBy([entry])) this.seqs.delete(seq);
  }
}

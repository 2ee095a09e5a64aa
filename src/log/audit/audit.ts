import { noteAdded } from '../../../machines/campaign/commands/notes.js';
import { ExportFault } from '../export/export-fault.js';
import type { Header } from '../export/format.js';
import type { Export } from '../export/read-export.js';
import { DiceAudit, type DiceReport } from './dice-audit.js';

export interface Findings extends Pick<Header, 'scope' | 'head'> {
  /** Events that the file holds only as a digest. */
  hidden: number;
  /** Notes and whispers whose words have been erased, if there are any. */
  erased?: number;
  /** Where the chain has the hash that was noted earlier. */
  notedAt?: number;
  rolls: DiceReport;
}

export interface AuditOptions {
  noted?: string;
  onProgress?: (seq: number) => void;
}

/** Reads an export to its end. Throws an `ExportFault` at the first thing that does not hold. */
export async function audit(
  { header: { scope, head }, headerLine, links }: Export,
  { noted, onProgress }: AuditOptions = {},
): Promise<Findings> {
  const dice = new DiceAudit();
  let hidden = 0;
  let erased = 0;
  let notedAt: number | undefined;
  for await (const link of links) {
    dice.hear(link);
    if (!link.entry) hidden++;
    else if (link.entry.digest !== undefined && link.entry.event.type === noteAdded.type) erased++;
    if (link.hash === noted) notedAt = link.seq;
    onProgress?.(link.seq);
  }

  const rolls = dice.finish();
  if (noted !== undefined && notedAt === undefined) {
    throw new ExportFault(
      { line: headerLine },
      `No event has the hash ${noted}. The log has been rewritten, or the hash is of a later time or another campaign.`,
    );
  }
  return { scope, head, hidden, ...(erased > 0 && { erased }), notedAt, rolls };
}

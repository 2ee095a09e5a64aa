import { Readable } from 'node:stream';
import { maySee, type Seat } from '../../../machines/core/seat.js';
import type { Reader } from '../reader.js';
import { paced } from '../../platform/paced.js';
import { Problem } from '../../platform/problem.js';
import { digestIn, type Entry } from '../chain.js';
import { LaterErasures } from '../erase-words.js';
import type { EventLog } from '../event-log.js';
import type { Head } from '../state-cache.js';
import { FORMAT, FORMAT_VERSION, type Header } from './format.js';
import { packsInUse } from './packs-in-use.js';

export function headerFor(seat: Seat, { seq, hash, state }: Pick<Head, 'seq' | 'hash' | 'state'>): Header {
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    scope: { role: seat.role, seat: seat.id },
    head: { seq, hash },
    packs: packsInUse(state.packs),
  };
}

/** Each page is a query of its own, so no connection waits on a slow reader. */
export function exportFor({ seat, head }: Reader, log: EventLog): Readable {
  const pages = log.pages(head.campaign, { firstSeq: 1, lastSeq: head.seq });
  return Readable.from(writeExport(seat, headerFor(seat, head), pages), { objectMode: false });
}

/** The text of an export, a page at a time. */
async function* writeExport(
  seat: Seat,
  header: Header,
  pages: AsyncIterable<readonly Entry[]>,
): AsyncGenerator<string> {
  const erasures = new LaterErasures();
  yield lineOf(header);
  for await (const page of pages) {
    let text = '';
    for await (const entry of paced(page)) {
      if (maySee(seat, entry.stored.audience)) erasures.hear(entry);
      text += lineOf(seenBy(seat, entry));
    }
    // Such a file would not verify, and nobody should find that out when they need it as a backup.
    if (erasures.seqs.size > 0 && page.at(-1)?.event.seq === header.head.seq)
      throw new Problem('unavailable', 'A note was erased while the log was being read. Try again.');
    yield text;
  }
}

function seenBy(seat: Seat, entry: Entry): object {
  const { stored, salt, hash, digest } = entry;
  if (!maySee(seat, stored.audience)) return { seq: stored.seq, digest: digestIn(entry) };
  return digest === undefined ? { ...stored, salt, hash } : { ...stored, digest, hash };
}

/** Some editors and line readers take these three for line breaks, and JSON.stringify leaves them bare. */
function lineOf(value: object): string {
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\u0085\u2028\u2029]/g, escaped)}\n`;
}

import { Readable } from 'node:stream';
import { maySee, type Seat } from '../../machines/core/seat.js';
import type { Reader } from '../access/seat.guard.js';
import { paced } from '../events/paced.js';
import { digestOf, type Entry } from '../log/chain.js';
import type { EventLog } from '../log/event-log.js';
import type { Head } from '../log/heads.js';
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
  yield lineOf(header);
  for await (const page of pages) {
    let text = '';
    for await (const entry of paced(page)) text += lineOf(seenBy(seat, entry));
    yield text;
  }
}

function seenBy(seat: Seat, { event, salt, hash }: Entry): object {
  return maySee(seat, event.audience)
    ? { ...event, salt, hash }
    : { seq: event.seq, digest: digestOf(salt, event) };
}

/** Some editors and line readers take these three for line breaks, and JSON.stringify leaves them bare. */
function lineOf(value: object): string {
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\u0085\u2028\u2029]/g, escaped)}\n`;
}

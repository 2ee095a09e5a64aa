import { z } from 'zod';
import { kindOfEvent } from '../../../machines/campaign/evolve.js';
import { sentenceOf } from '../../../machines/campaign/sentence.js';
import { LIMITS } from '../../../machines/core/limits.js';
import { checkJson, parse, type Path } from '../../../machines/core/parse.js';
import { isRecord, sameJson } from '../../../machines/core/records.js';
import { quoted } from '../../../machines/core/words.js';
import { paced } from '../../platform/paced.js';
import { type DatedEvent, digestIn, type Entry, entryOf, hashOf, type Kept, NO_HASH } from '../chain.js';
import { holdsMoreValues } from '../../platform/text/count-values.js';
import { Erasures } from './erasures.js';
import { blamingFile, ExportFault, type Place, unlessFaulty } from './export-fault.js';
import {
  erasedLineSchema,
  eventLineSchema,
  FORMAT,
  FORMAT_VERSION,
  type Header,
  headerSchema,
  hiddenLineSchema,
} from './format.js';
import { NO_ROOM, ROOM } from './line-room.js';
import { repeatedKey } from '../../platform/text/repeated-key.js';
import { RewindTargets } from './rewind-targets.js';
import { type Bytes, type TextLine, textLines } from './text-lines.js';

/** An event wraps what a command brought in levels of its own. */
const MAX_NESTING = 2 * LIMITS.nesting;
const MOST_VALUES_EXPLAINED = 10_000;
const UNREADABLE = "The event can't be read";

/** One link of the chain. */
export interface Link extends Required<Place> {
  hash: string;
  /** Absent where the event is hidden from the seat that made the export. */
  entry?: Entry;
}

export interface Export {
  header: Header;
  headerLine: number;
  /** Can be read once. Only its end proves that the file is whole. */
  links: AsyncGenerator<Link, void>;
}

/** Reads a line at a time, and throws an `ExportFault` at the first that is malformed, altered or misplaced. */
export async function readExport(bytes: Bytes): Promise<Export> {
  const lines = textLines(bytes);
  try {
    const { value: first } = await lines.next();
    if (!first) throw new ExportFault({ line: 1 }, 'The file is empty. An export starts with a header line.');
    const header = headerOf(first);
    return { header, headerLine: first.line, links: linksOf(lines, header, first.line) };
  } catch (error) {
    await lines.return();
    throw error;
  }
}

function headerOf(first: TextLine): Header {
  const json = jsonOf(
    first,
    'An export starts with a header, on one line and uncompressed. Save it as UTF-8.',
  );
  if (!isRecord(json) || json.format !== FORMAT)
    throw new ExportFault(first, `This is not an export's header, which has "format": "${FORMAT}".`);
  if (typeof json.version === 'number' && json.version > FORMAT_VERSION) {
    throw new ExportFault(
      first,
      `The export has format version ${json.version}, and this release reads ${FORMAT_VERSION}. Upgrade Tablelog.`,
    );
  }
  return unlessFaulty(first, parse(headerSchema, json));
}

async function* linksOf(
  lines: AsyncIterable<TextLine>,
  { head, scope }: Header,
  headerLine: number,
): AsyncGenerator<Link, void> {
  let last: Link = { line: headerLine, seq: 0, hash: NO_HASH };
  let lastSeen: DatedEvent | undefined;
  const targets = new RewindTargets();
  const erasures = new Erasures();

  for await (const line of paced(lines)) {
    if (last.seq === head.seq)
      throw new ExportFault(line, `The header promises ${head.seq} events, but the file goes on.`);
    last = linkAfter(last, line);
    if (last.entry) {
      checkSpan(last, last.entry.event, lastSeen, head.seq);
      checkData(last, line.text, last.entry.event);
      targets.hear(last, last.entry.event);
      erasures.hear(last, last.entry);
      lastSeen = last.entry.event;
    } else if (scope.role === 'gm') {
      throw new ExportFault(last, "This event is only a digest, but a GM's export hides nothing.");
    }
    if (lastSeen) targets.pass(last.seq, lastSeen.command);
    yield last;
  }

  if (last.seq < head.seq) {
    throw new ExportFault(
      { line: last.line + 1, seq: last.seq + 1 },
      `The file is cut short: its header promises ${head.seq} events, and it has ${last.seq}. Export it again.`,
    );
  }
  if (last.hash !== head.hash)
    throw new ExportFault(last, `The chain ends in ${last.hash}, which is not the head in the header.`);
  erasures.finish();
}

function linkAfter(before: Link, { line, text }: TextLine): Link {
  const place = { line, seq: before.seq + 1 };
  const json = jsonOf({ ...place, text }, 'The file may be cut, or its lines wrapped.');
  if (isRecord(json) && typeof json.seq === 'number' && json.seq !== place.seq) {
    throw new ExportFault(
      place,
      "Another event stands in this one's place. A line is missing, repeated or moved.",
    );
  }
  if (isRecord(json) && 'digest' in json && !('type' in json)) {
    const { digest } = unlessFaulty(place, parse(hiddenLineSchema, json));
    return { ...place, hash: hashOf(before.hash, digest) };
  }

  const kept = keptIn(place, text, json);
  const { hash } = kept;
  if (hash !== hashOf(before.hash, digestIn(kept))) {
    const suspect = before.entry || before.seq === 0 ? 'It' : 'It, or a digest just before it,';
    throw new ExportFault(place, `The event does not match its hash. ${suspect} has been ${harmTo(text)}.`);
  }
  return { ...place, hash, entry: blamingFile(place, UNREADABLE, () => entryOf(kept)) };
}

/** The event keeps the line's own order of fields, so that an import's export has the same lines. */
function keptIn(place: Place, text: string, json: unknown): Kept {
  const line = isRecord(json) ? json : {};
  if ('digest' in line) {
    const { digest, hash, ...stored } = { ...line, ...checked(place, text, erasedLineSchema, json) };
    return { stored, salt: '', hash, digest };
  }
  const { salt, hash, ...stored } = { ...line, ...checked(place, text, eventLineSchema, json) };
  return { stored, salt, hash };
}

/** Another encoding changes only what is not ASCII, and some write a question mark for it. */
function harmTo(line: string): string {
  if (!/[^ -~]|\?/.test(line)) return 'altered';
  const encoded = `saved in another encoding than UTF-8. PowerShell 5 does that to what it writes with ">", so use "tablelog export -o FILE"`;
  return line.includes('\uFFFD') ? encoded : `altered, or ${encoded}`;
}

function jsonOf({ text, ...place }: TextLine & Place, advice: string): unknown {
  if (holdsMoreValues(text, ROOM.values)) throw new ExportFault(place, NO_ROOM);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new ExportFault(place, `This line is not JSON. ${advice}`);
  }
  unlessFaulty(place, checkJson(json, [], MAX_NESTING));
  const key = repeatedKey(text);
  if (key !== undefined)
    throw new ExportFault(place, `The key ${quoted(key)} is twice in one object. The line has been altered.`);
  return json;
}

/** Listing every fault of a large line could fill the heap, so it is first tried up to its first one. */
function checked<T>(place: Place, line: string, schema: z.ZodType<T>, value: unknown, path?: Path): T {
  if (holdsMoreValues(line, MOST_VALUES_EXPLAINED) && !z.validate(schema, value))
    throw new ExportFault(place, 'The event does not fit its schema, and is too large to say where.');
  return unlessFaulty(place, parse(schema, value, path));
}

/** Commands cover the log with no overlap, and each has one sender. */
function checkSpan(place: Place, event: DatedEvent, before: DatedEvent | undefined, headSeq: number): void {
  const { seq, command } = event;
  const ended = before?.command.lastSeq ?? 0;
  const fits =
    seq <= ended
      ? sameJson([command, event.seat, event.by], [before?.command, before?.seat, before?.by])
      : ended < command.firstSeq && command.firstSeq <= seq && seq <= command.lastSeq;
  if (!fits)
    throw new ExportFault(place, "The event's command or seat does not fit with the events before it.");
  if (command.lastSeq > headSeq) throw new ExportFault(place, "The event's command runs past the log's end.");
}

function checkData(place: Place, text: string, event: DatedEvent): void {
  blamingFile(place, UNREADABLE, () => {
    const kind = kindOfEvent(event);
    checked(place, text, kind.data, event.data, ['data']);
    sentenceOf(event);
  });
}

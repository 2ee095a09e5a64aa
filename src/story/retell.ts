import { type Filter, fits } from '../../machines/analysis/story/filter.js';
import { Rewinds } from '../../machines/analysis/story/rewinds.js';
import { headlineOf, isTold } from '../../machines/analysis/story/telling.js';
import { historyRewound } from '../../machines/campaign/history/rewind.js';
import { sentenceOf } from '../../machines/campaign/sentence.js';
import type { GameEvent } from '../../machines/core/event.js';
import { readExport } from '../export/read-export.js';
import type { Bytes } from '../export/text-lines.js';

type OnProgress = (seq: number, headSeq: number) => void;

/** Hears how far each of the two readings has come. */
export interface Watchers {
  checking?: OnProgress;
  telling?: OnProgress;
}

/**
 * An export's story, a line at a time. It folds no state, so a player's export will do. The file is
 * read twice: once to check it and find its rewinds, and once to tell it.
 */
export async function* retell(
  open: () => Bytes,
  filter: Filter,
  { checking, telling }: Watchers = {},
): AsyncGenerator<string> {
  const found: GameEvent[] = [];
  for await (const events of commandsIn(open(), checking)) found.push(...events.filter(isRewind));
  const rewinds = new Rewinds(found);

  let session: number | undefined;
  for await (const events of commandsIn(open(), telling)) {
    const told = events.filter(isTold);
    const headline = headlineOf(told);
    if (!headline || !fits(filter, events)) continue;
    if (headline.session !== session) yield `Session ${headline.session}`;
    session = headline.session;
    for (const [index, event] of told.entries()) {
      const margin = index === 0 ? String(event.command.lastSeq) : '';
      const [first = '', ...rest] = sentenceOf(event).trimEnd().split(/\r?\n/);
      yield `${margin.padStart(7)}  ${rewinds.tookBack(event) ? '[rewound] ' : ''}${first}`;
      // Indented further, so that typed text can't pass for an event.
      yield* rest.map((line) => `${' '.repeat(11)}${line}`);
    }
  }
}

function isRewind({ type }: GameEvent): boolean {
  return type === historyRewound.type;
}

/** The events that the file shows of each command. */
async function* commandsIn(bytes: Bytes, onProgress?: OnProgress): AsyncGenerator<GameEvent[]> {
  const { header, links } = await readExport(bytes);
  let events: GameEvent[] = [];
  for await (const { entry, seq } of links) {
    onProgress?.(seq, header.head.seq);
    if (entry) events.push(entry.event);
    if (seq !== events[0]?.command.lastSeq) continue;
    yield events;
    events = [];
  }
}

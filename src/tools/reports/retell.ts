import { Aims } from '../../../machines/analysis/story/aims.js';
import { deedsIn } from '../../../machines/analysis/story/deeds.js';
import { type Filter, fitting } from '../../../machines/analysis/story/filter.js';
import { Rewinds } from '../../../machines/analysis/story/rewinds.js';
import { headlineOf, isTold } from '../../../machines/analysis/story/telling.js';
import { historyRewound } from '../../../machines/campaign/commands/rewind.js';
import { sentenceOf } from '../../../machines/campaign/sentence.js';
import type { GameEvent } from '../../../machines/core/event.js';
import { readExport } from '../../log/export/read-export.js';
import type { Bytes } from '../../log/export/text-lines.js';

type OnProgress = (seq: number, headSeq: number) => void;

/** Hears how far each of the two readings has come. */
export interface Watchers {
  checking?: OnProgress;
  telling?: OnProgress;
}

export interface ToldCommand {
  type: string;
  firstSeq: number;
  lastSeq: number;
  session: number;
  story: { seq: number; type: string; text: string; rewound: boolean }[];
}

/**
 * An export's story, a command at a time. It folds no state, so a player's export will do. The file
 * is read twice: once to check it and find its rewinds, and once to tell it.
 */
export async function* toldCommands(
  open: () => Bytes,
  filter: Filter,
  { checking, telling }: Watchers = {},
): AsyncGenerator<ToldCommand> {
  const found: GameEvent[] = [];
  for await (const events of commandsIn(open(), checking)) found.push(...events.filter(isRewind));
  const rewinds = new Rewinds(found);
  const aims = new Aims();

  for await (const events of commandsIn(open(), telling)) {
    const told = fitting(filter, deedsIn(events), filter.character ? aims.follow(events) : aims).filter(
      isTold,
    );
    const headline = headlineOf(told);
    if (!headline) continue;
    const story = told.map((event) => ({
      seq: event.seq,
      type: event.type,
      text: sentenceOf(event),
      rewound: rewinds.tookBack(event),
    }));
    yield { ...headline.command, session: headline.session, story };
  }
}

/** The same as text, a line at a time. */
export async function* retell(
  open: () => Bytes,
  filter: Filter,
  watchers?: Watchers,
): AsyncGenerator<string> {
  let lastSession: number | undefined;
  for await (const { session, lastSeq, story } of toldCommands(open, filter, watchers)) {
    if (session !== lastSession) yield `Session ${session}`;
    lastSession = session;
    for (const [index, { text, rewound }] of story.entries()) {
      const margin = index === 0 ? String(lastSeq) : '';
      const [first = '', ...rest] = text.trimEnd().split(/\r?\n/);
      yield `${margin.padStart(7)}  ${rewound ? '[rewound] ' : ''}${first}`;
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

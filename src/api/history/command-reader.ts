import { Injectable } from '@nestjs/common';
import { commandsOf, type LoggedEvent, type PlayedCommand } from '../../../machines/analysis/story/played.js';
import { whileWanted } from '../../http/access/hang-up.js';
import { paced } from '../../platform/paced.js';
import { type Cursor, pageOf, readsBackwards } from './page.js';
import { EventLog, type Span } from '../../log/event-log.js';
import { History } from '../../log/history.js';
import { bytesOf, REPLY_BYTES, ReplyRoom } from './reply-room.js';

/** How many seqs are folded at a time, and how many times for one page. */
const STRETCH = 400;
const STRETCHES = 5;

export interface Findings<Item> {
  /** In the order of the log, whichever way it was read. */
  items: Item[];
  next: number;
  more: boolean;
}

/** What one command gave. */
interface Found<Item> extends Span {
  items: Item[];
  bytes: number;
}

type Find<Item> = (command: PlayedCommand) => Found<Item>;

/** Reads the log as whole commands, each with the states that it passed through. */
@Injectable()
export class CommandReader {
  constructor(
    private readonly log: EventLog,
    private readonly history: History,
  ) {}

  /** The commands that end within a span of any length. */
  async *commands(campaign: string, span: Span): AsyncGenerator<PlayedCommand> {
    for await (const batch of this.batches(campaign, span)) yield* paced(batch);
  }

  /** The last event, up to a seq, that passes a test. It folds nothing. */
  async latest(
    campaign: string,
    lastSeq: number,
    passes: (event: LoggedEvent) => boolean,
    gone?: AbortSignal,
  ): Promise<LoggedEvent | undefined> {
    for await (const page of whileWanted(
      this.log.pages(campaign, { firstSeq: 1, lastSeq }, 'backwards'),
      gone,
    )) {
      for await (const { event } of paced(page)) if (passes(event)) return event;
    }
    return undefined;
  }

  async endOfCommandAt(campaign: string, seq: number): Promise<number> {
    const [entry] = await this.log.read(campaign, { firstSeq: seq, lastSeq: seq });
    return entry?.event.command.lastSeq ?? seq;
  }

  /**
   * Looks through commands until it has `limit` items or a reply's worth, or has done a page's work.
   * No command is cut in two.
   */
  async search<Item>(
    campaign: string,
    within: Span,
    { limit, ...start }: Cursor & { limit: number },
    itemsIn: (command: PlayedCommand) => Item[],
  ): Promise<Findings<Item>> {
    const backwards = readsBackwards(start);
    const room = new ReplyRoom();
    const taken: Found<Item>[] = [];
    const find: Find<Item> = (command) => {
      const items = itemsIn(command);
      return { firstSeq: command.firstSeq, lastSeq: command.lastSeq, items, bytes: bytesOf(items) };
    };
    const findings = (next: number, more: boolean): Findings<Item> => ({
      items: (backwards ? taken.toReversed() : taken).flatMap(({ items }) => items),
      next,
      more,
    });

    for (let cursor = start, count = 0, stretches = 1; ; stretches++) {
      const stretch = pageOf({ ...cursor, limit: STRETCH }, within);
      let { next, more } = stretch;
      for await (const found of this[backwards ? 'backwards' : 'forwards'](campaign, stretch, find)) {
        if (count >= limit || !room.take(found.bytes))
          return findings(backwards ? found.lastSeq + 1 : found.firstSeq - 1, true);
        taken.push(found);
        count += found.items.length;
        // A command that began before the stretch has now been given whole.
        if (backwards && found.firstSeq < next)
          [next, more] = [found.firstSeq, found.firstSeq > within.firstSeq];
      }
      if (!more || count >= limit || stretches === STRETCHES) return findings(next, more);
      cursor = backwards ? { before: next } : { ...cursor, after: next };
    }
  }

  private async *forwards<Item>(campaign: string, span: Span, find: Find<Item>): AsyncGenerator<Found<Item>> {
    for await (const command of this.commands(campaign, span)) yield find(command);
  }

  /** A log folds only forwards. So all but the last batch are looked through as they pass, and let go. */
  private async *backwards<Item>(
    campaign: string,
    span: Span,
    find: Find<Item>,
  ): AsyncGenerator<Found<Item>> {
    let earlier: Found<Item>[] = [];
    let last: PlayedCommand[] = [];
    for await (const batch of this.batches(campaign, span)) {
      for await (const command of paced(last)) earlier.push(find(command));
      earlier = withinReach(earlier);
      last = batch;
    }
    for await (const command of paced(last.toReversed())) yield find(command);
    yield* earlier.toReversed();
  }

  /** The commands that end within a span, a page of the log at a time. */
  private async *batches(campaign: string, { firstSeq, lastSeq }: Span): AsyncGenerator<PlayedCommand[]> {
    if (firstSeq > lastSeq) return;
    const start = await this.history.at(campaign, firstSeq - 1);
    let { state } = start;
    const unfolded: LoggedEvent[] = [];
    for await (const page of this.log.pages(campaign, { firstSeq: start.seq + 1, lastSeq })) {
      unfolded.push(...page.map(({ event }) => event));
      const whole = unfolded.findLastIndex(({ seq, command }) => seq === command.lastSeq) + 1;
      const commands = commandsOf(state, unfolded.splice(0, whole));
      state = commands.at(-1)?.after ?? state;
      if (commands.length > 0) yield commands;
    }
  }
}

/** The last of them that overfill a reply, and one more, at which a search is sure to have stopped. */
function withinReach<Item>(found: Found<Item>[]): Found<Item>[] {
  let bytes = 0;
  const overfills = found.findLastIndex((each) => (bytes += each.bytes) > REPLY_BYTES);
  return found.slice(Math.max(0, overfills - 1));
}

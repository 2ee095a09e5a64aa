import { Injectable } from '@nestjs/common';
import { commandsOf, type PlayedCommand } from '../../machines/analysis/story/played.js';
import { paced } from '../events/paced.js';
import { type Cursor, pageOf, readsBackwards } from '../events/page.js';
import { EventLog, type Span } from '../log/event-log.js';
import { History } from '../log/history.js';

/** How many seqs are folded at a time, and how many times for one page. */
const STRETCH = 400;
const STRETCHES = 5;

export interface Findings<Item> {
  /** In the order of the log, whichever way it was read. */
  items: Item[];
  next: number;
  more: boolean;
}

/** Reads the log as whole commands, each with the states that it passed through. */
@Injectable()
export class Chronicle {
  constructor(
    private readonly log: EventLog,
    private readonly history: History,
  ) {}

  /** The commands that end within a span of any length. */
  async *commands(campaign: string, span: Span): AsyncGenerator<PlayedCommand> {
    for (let firstSeq = span.firstSeq; firstSeq <= span.lastSeq; firstSeq += STRETCH) {
      const lastSeq = Math.min(firstSeq + STRETCH - 1, span.lastSeq);
      yield* paced(await this.endingIn(campaign, { firstSeq, lastSeq }));
    }
  }

  /** Looks through commands until it has `limit` items, or has done a page's work. No command is cut in two. */
  async search<Item>(
    campaign: string,
    within: Span,
    { limit, ...start }: Cursor & { limit: number },
    itemsIn: (command: PlayedCommand) => Item[],
  ): Promise<Findings<Item>> {
    const backwards = readsBackwards(start);
    const found: Item[][] = [];
    const findings = (next: number, more: boolean): Findings<Item> => ({
      items: (backwards ? found.toReversed() : found).flat(),
      next,
      more,
    });

    for (let cursor = start, count = 0, stretches = 1; ; stretches++) {
      const { next, more, ...span } = pageOf({ ...cursor, limit: STRETCH }, within);
      const commands = await this.endingIn(campaign, span);
      for await (const command of paced(backwards ? commands.toReversed() : commands)) {
        if (count >= limit) return findings(backwards ? command.lastSeq + 1 : command.firstSeq - 1, true);
        const items = itemsIn(command);
        found.push(items);
        count += items.length;
      }
      if (!more || count >= limit || stretches === STRETCHES) return findings(next, more);
      cursor = backwards ? { before: next } : { ...cursor, after: next };
    }
  }

  private async endingIn(campaign: string, { firstSeq, lastSeq }: Span): Promise<PlayedCommand[]> {
    if (firstSeq > lastSeq) return [];
    const start = await this.history.at(campaign, firstSeq - 1);
    const entries = await this.log.read(campaign, { firstSeq: start.seq + 1, lastSeq });
    return commandsOf(
      start.state,
      entries.map(({ event }) => event),
    );
  }
}

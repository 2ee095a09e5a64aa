import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Database } from '../platform/database/database.js';
import { AppendGroups } from './append-groups.js';
import { type Entry, entryOf, type Kept } from './chain.js';
import { type Commit, storeCommit, type Tip } from './commit.js';
import { ChangeNotifier } from './change-notifier.js';
import { erasedBy, eraseWords } from './erase-words.js';
import { Sweeper } from './sweeper.js';

const PAGE = 500;
/** Of events as they are stored. An event that is larger is a page by itself. */
export const PAGE_BYTES = 1024 * 1024;

/** Both ends are included. */
export interface Span {
  firstSeq: number;
  lastSeq: number;
}

/** A command that came with an idempotency key. One whose words were erased has lost its fingerprint. */
export interface KeyedCommand extends Span {
  fingerprint: string | null;
}

export type Direction = 'forwards' | 'backwards';

/** One end of a span, in the order that it was read. */
export interface LogPage {
  entries: Entry[];
  /** The first seq that there was no room for. */
  cut?: number;
}

/** A deleted campaign has no events from that moment, though their rows take a while to go. */
const NOT_DELETED = 'EXISTS (SELECT FROM campaigns WHERE id = $1 AND deleted_at IS NULL)';

// The sum stops at the cut, so Postgres unpacks only one event that it does not send.
const pageQuery = (order: string, short: string, wanted = 'true'): string => `
  WITH cut AS (
    SELECT seq FROM (
      SELECT seq, sum(octet_length(event::text)) OVER so_far AS bytes, count(*) OVER so_far AS place
      FROM events WHERE campaign_id = $1 AND seq BETWEEN $2 AND $3 AND ${wanted}
      WINDOW so_far AS (ORDER BY seq ${order} ROWS UNBOUNDED PRECEDING)
    ) AS sized
    WHERE bytes > ${PAGE_BYTES} AND place > 1 ORDER BY seq ${order} LIMIT 1
  )
  SELECT event AS stored, salt, hash, digest, (TABLE cut) AS cut FROM events
  WHERE campaign_id = $1 AND seq BETWEEN ${short} AND ${wanted} AND ${NOT_DELETED} ORDER BY seq ${order}`;

const pageBackwards = (wanted?: string): string =>
  pageQuery('DESC', 'coalesce((TABLE cut) + 1, $2) AND $3', wanted);

const READ_PAGE: Record<Direction, string> = {
  forwards: pageQuery('ASC', '$2 AND coalesce((TABLE cut) - 1, $3)'),
  backwards: pageBackwards(),
};

// The condition is that of the index events_landmarks, which is used only while they agree.
const LANDMARK = `event ->> 'type' IN ('session.opened', 'session.ended', 'history.rewound')`;
const READ_LANDMARKS = {
  all: pageBackwards(LANDMARK),
  rewinds: pageBackwards(`${LANDMARK} AND event ->> 'type' = 'history.rewound'`),
};

/** What must change with the events or not at all: a token, say. */
export type Alongside = (manager: EntityManager) => Promise<unknown>;

const COPY_IN = `
  WITH begun AS (
    INSERT INTO commands (campaign_id, first_seq, last_seq, seat)
    SELECT $1::uuid, * FROM unnest($2::integer[], $3::integer[], $4::text[])
  )
  INSERT INTO events (campaign_id, seq, event, salt, hash, digest)
  SELECT $1, * FROM unnest($5::integer[], $6::json[], $7::text[], $8::text[], $9::text[])`;

@Injectable()
export class EventLog {
  constructor(
    private readonly database: Database,
    private readonly groups: AppendGroups,
    private readonly notifier: ChangeNotifier,
    private readonly sweeper: Sweeper,
  ) {}

  /** All of the commit or none. False if the log has moved on, or the key is used. */
  append(commit: Commit, alongside?: Alongside): Promise<boolean> {
    const erased = erasedBy(commit.entries);
    if (!alongside && erased.length === 0) return this.groups.store(commit);
    return this.database.transaction(async (manager) => {
      if (!(await storeCommit(manager, commit))) return false;
      if (erased.length > 0) await eraseWords(manager, commit.campaign, erased);
      await alongside?.(manager);
      return true;
    });
  }

  /** Stores entries that were chained elsewhere, for a campaign that nobody can reach yet. */
  async copyIn(campaign: string, entries: readonly Entry[]): Promise<void> {
    const events = entries.map(({ stored }) => stored);
    const firsts = events.filter(({ seq, command }) => seq === command.firstSeq);
    await this.database.query(COPY_IN, [
      campaign,
      firsts.map(({ seq }) => seq),
      firsts.map(({ command }) => command.lastSeq),
      firsts.map(({ seat }) => seat),
      events.map(({ seq }) => seq),
      events.map((event) => JSON.stringify(event)),
      entries.map(({ salt }) => salt),
      entries.map(({ hash }) => hash),
      entries.map(({ digest }) => digest ?? null),
    ]);
  }

  /** Removes a campaign for good: at once for every reader, and then its rows. */
  async erase(campaign: string): Promise<void> {
    await this.database.query('UPDATE campaigns SET deleted_at = now() WHERE id = $1', [campaign]);
    this.notifier.announce({ campaign });
    await this.sweeper.sweep(campaign);
  }

  /** All at once, so the span must be no more than one command. */
  async read(campaign: string, { firstSeq, lastSeq }: Span): Promise<Entry[]> {
    if (firstSeq > lastSeq) return [];
    const rows = await this.database.query<Kept>(
      `SELECT event AS stored, salt, hash, digest FROM events
       WHERE campaign_id = $1 AND seq BETWEEN $2 AND $3 AND ${NOT_DELETED} ORDER BY seq`,
      [campaign, firstSeq, lastSeq],
    );
    return rows.map(entryOf);
  }

  /** The whole of the command that a seq is in. */
  async commandAt(campaign: string, seq: number): Promise<Entry[]> {
    const [entry] = await this.read(campaign, { firstSeq: seq, lastSeq: seq });
    return entry ? this.read(campaign, entry.event.command) : [];
  }

  /** As much of a span as fits in `PAGE_BYTES`. */
  page(campaign: string, span: Span, way: Direction = 'forwards'): Promise<LogPage> {
    return this.pageBy(READ_PAGE[way], campaign, span);
  }

  /** Reads a span of any length, a page at a time. */
  async *pages(campaign: string, span: Span, way: Direction = 'forwards'): AsyncGenerator<Entry[]> {
    for (let { firstSeq, lastSeq } = span; firstSeq <= lastSeq;) {
      const asked =
        way === 'forwards'
          ? { firstSeq, lastSeq: Math.min(firstSeq + PAGE - 1, lastSeq) }
          : { firstSeq: Math.max(lastSeq - PAGE + 1, firstSeq), lastSeq };
      const { entries, cut } = await this.page(campaign, asked, way);
      yield entries;
      if (way === 'forwards') firstSeq = cut ?? asked.lastSeq + 1;
      else lastSeq = cut ?? asked.firstSeq - 1;
    }
  }

  /** The events up to a seq that open or end a session, or rewind. They come a page at a time, the latest first. */
  async *landmarks(
    campaign: string,
    seq: number,
    which: keyof typeof READ_LANDMARKS = 'all',
  ): AsyncGenerator<Entry[]> {
    for (let lastSeq: number | undefined = seq; lastSeq !== undefined;) {
      const { entries, cut }: LogPage = await this.pageBy(READ_LANDMARKS[which], campaign, {
        firstSeq: 1,
        lastSeq,
      });
      yield entries;
      lastSeq = cut;
    }
  }

  async tip(campaign: string): Promise<Tip | undefined> {
    const [tip] = await this.database.query<Tip>(
      `SELECT seq, hash FROM events WHERE campaign_id = $1 AND ${NOT_DELETED} ORDER BY seq DESC LIMIT 1`,
      [campaign],
    );
    return tip;
  }

  /** Where each of these logs ends, in one query. A deleted one ends at 0. */
  async lastSeqs(campaigns: readonly string[]): Promise<{ campaign: string; seq: number }[]> {
    const rows = await this.database.query<{ id: string; seq: number | null }>(
      `SELECT id, (SELECT max(seq) FROM events WHERE campaign_id = id) AS seq
       FROM campaigns WHERE id = ANY($1) AND deleted_at IS NULL`,
      [campaigns],
    );
    const ends = new Map(rows.map(({ id, seq }) => [id, seq]));
    return campaigns.map((campaign) => ({ campaign, seq: ends.get(campaign) ?? 0 }));
  }

  /** The last seq of the last command that had ended by `seq`, or 0 if none had. */
  async commandEndBy(campaign: string, seq: number): Promise<number> {
    const [command] = await this.database.query<{ lastSeq: number }>(
      `SELECT last_seq AS "lastSeq" FROM commands
       WHERE campaign_id = $1 AND first_seq <= $2 AND last_seq <= $2 ORDER BY first_seq DESC LIMIT 1`,
      [campaign, seq],
    );
    return command?.lastSeq ?? 0;
  }

  async commandByKey(campaign: string, seat: string, key: string): Promise<KeyedCommand | undefined> {
    const [command] = await this.database.query<KeyedCommand>(
      `SELECT first_seq AS "firstSeq", last_seq AS "lastSeq", fingerprint
       FROM commands WHERE campaign_id = $1 AND seat = $2 AND idempotency_key = $3`,
      [campaign, seat, key],
    );
    return command;
  }

  private async pageBy(query: string, campaign: string, { firstSeq, lastSeq }: Span): Promise<LogPage> {
    if (firstSeq > lastSeq) return { entries: [] };
    const rows = await this.database.query<Kept & { cut: number | null }>(query, [
      campaign,
      firstSeq,
      lastSeq,
    ]);
    return { entries: rows.map(entryOf), cut: rows[0]?.cut ?? undefined };
  }
}

import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Database } from '../database/database.js';
import { AppendGroups } from './append-groups.js';
import type { Entry } from './chain.js';
import { type Commit, type Idempotency, storeCommits, type Tip } from './commit.js';
import { News } from './news.js';

const PAGE = 500;

/** Both ends are included. */
export interface Span {
  firstSeq: number;
  lastSeq: number;
}

/** What must change with the events or not at all: a token, say. */
export type Alongside = (manager: EntityManager) => Promise<unknown>;

const COPY_IN = `
  WITH begun AS (
    INSERT INTO commands (campaign_id, first_seq, last_seq, seat)
    SELECT $1::uuid, * FROM unnest($2::integer[], $3::integer[], $4::text[])
  )
  INSERT INTO events (campaign_id, seq, event, salt, hash)
  SELECT $1, * FROM unnest($5::integer[], $6::json[], $7::text[], $8::text[])`;

@Injectable()
export class EventLog {
  constructor(
    private readonly database: Database,
    private readonly groups: AppendGroups,
    private readonly news: News,
  ) {}

  /** All of the commit or none. False if the log has moved on, or the key is used. */
  append(commit: Commit, alongside?: Alongside): Promise<boolean> {
    if (!alongside) return this.groups.store(commit);
    return this.database.transaction(async (manager) => {
      const { size } = await storeCommits(manager, [commit]);
      if (size > 0) await alongside(manager);
      return size > 0;
    });
  }

  /** Stores entries that were chained elsewhere, for a campaign that nobody can reach yet. */
  async copyIn(campaign: string, entries: readonly Entry[]): Promise<void> {
    const events = entries.map(({ event }) => event);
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
    ]);
  }

  /** Removes a campaign and all that is kept of it, for good. */
  async erase(campaign: string): Promise<void> {
    await this.database.query('SELECT erase_campaign($1)', [campaign]);
    this.news.announce({ campaign });
  }

  async read(campaign: string, { firstSeq, lastSeq }: Span): Promise<Entry[]> {
    if (firstSeq > lastSeq) return [];
    return this.database.query<Entry>(
      'SELECT event, salt, hash FROM events WHERE campaign_id = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq',
      [campaign, firstSeq, lastSeq],
    );
  }

  /** Reads a span of any length, a page at a time. */
  async *pages(campaign: string, span: Span): AsyncGenerator<Entry[]> {
    for (let firstSeq = span.firstSeq; firstSeq <= span.lastSeq; firstSeq += PAGE) {
      yield await this.read(campaign, { firstSeq, lastSeq: Math.min(firstSeq + PAGE - 1, span.lastSeq) });
    }
  }

  async tip(campaign: string): Promise<Tip | undefined> {
    const [tip] = await this.database.query<Tip>(
      'SELECT seq, hash FROM events WHERE campaign_id = $1 ORDER BY seq DESC LIMIT 1',
      [campaign],
    );
    return tip;
  }

  /** Where each of these logs ends, in one query. A deleted one ends at 0. */
  lastSeqs(campaigns: readonly string[]): Promise<{ campaign: string; seq: number }[]> {
    return this.database.query(
      `SELECT campaign, (SELECT coalesce(max(seq), 0) FROM events WHERE campaign_id = campaign) AS seq
       FROM unnest($1::uuid[]) AS campaign`,
      [campaigns],
    );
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

  async commandByKey(campaign: string, seat: string, key: string): Promise<(Span & Idempotency) | undefined> {
    const [command] = await this.database.query<Span & Idempotency>(
      `SELECT first_seq AS "firstSeq", last_seq AS "lastSeq", idempotency_key AS key, fingerprint
       FROM commands WHERE campaign_id = $1 AND seat = $2 AND idempotency_key = $3`,
      [campaign, seat, key],
    );
    return command;
  }
}

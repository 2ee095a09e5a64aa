import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { validate as isUuid } from 'uuid';
import { evolve } from '../../machines/campaign/evolve.js';
import type { Chance } from '../../machines/core/dice.js';
import type { Position } from '../../machines/core/state.js';
import { Database } from '../database/database.js';
import { CampaignRow, TokenRow } from '../database/rows.js';
import { chanceOf } from '../dice/chance.js';
import { Problem } from '../http/problem.js';
import { EventLog, type Tip } from './event-log.js';
import { History } from './history.js';
import { SNAPSHOT_EVERY } from './snapshots.js';

const CACHED_CAMPAIGNS = 1000;

/** A campaign at the end of its log: all that it takes to judge a request. */
export interface Head extends Position, Tip {
  campaign: string;
  chance: Chance;
  /** Seat ids by token hash. A token changes only with an event, so these are as fresh as `seq`. */
  tokens: ReadonlyMap<string, string>;
}

@Injectable()
export class Heads {
  private readonly cache = new LRUCache<string, Head>({ max: CACHED_CAMPAIGNS });

  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly history: History,
  ) {}

  /** Costs no query, and proves nothing: another instance may have moved on. */
  lastKnown(campaign: string): Head | undefined {
    return this.cache.get(campaign);
  }

  /** Checked against the database. */
  async current(campaign: string): Promise<Head> {
    const known = this.lastKnown(campaign);
    const caughtUp = known && (await this.catchUp(known));
    if (known && !caughtUp) this.forget(campaign);
    return this.remember(caughtUp ?? (await this.load(campaign)));
  }

  remember(head: Head): Head {
    // A slow read may finish after a later command.
    if (head.seq >= (this.cache.peek(head.campaign)?.seq ?? 0)) this.cache.set(head.campaign, head);
    return head;
  }

  forget(campaign: string): void {
    this.cache.delete(campaign);
  }

  /** Gives up if a snapshot would be quicker, or if the log no longer holds the known head. */
  private async catchUp(known: Head): Promise<Head | undefined> {
    const span = { firstSeq: known.seq, lastSeq: known.seq + SNAPSHOT_EVERY };
    const [first, ...news] = await this.log.read(known.campaign, span);
    if (first?.hash !== known.hash || news.length === SNAPSHOT_EVERY) return undefined;

    const last = news.at(-1);
    if (!last) return known;
    const state = news.reduce((before, { event }) => evolve(before, event), known.state);
    return {
      ...known,
      seq: last.event.seq,
      hash: last.hash,
      state,
      tokens: await this.tokensOf(known.campaign),
    };
  }

  private async load(campaign: string): Promise<Head> {
    const tip = isUuid(campaign) && campaign === campaign.toLowerCase() && (await this.log.tip(campaign));
    const row =
      tip && (await this.database.use((manager) => manager.findOneBy(CampaignRow, { id: campaign })));
    if (!tip || !row)
      throw new Problem('not-found', 'There is no such campaign. Use the id that its creation gave.');

    const { state } = await this.history.at(campaign, tip.seq);
    return { campaign, ...tip, state, chance: chanceOf(row.secret), tokens: await this.tokensOf(campaign) };
  }

  private async tokensOf(campaign: string): Promise<Map<string, string>> {
    const rows = await this.database.use((manager) => manager.findBy(TokenRow, { campaign }));
    return new Map(rows.map(({ hash, seat }) => [hash, seat]));
  }
}

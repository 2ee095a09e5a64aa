import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { validate as isUuid } from 'uuid';
import { evolve } from '../../machines/campaign/evolve.js';
import type { Chance } from '../../machines/core/dice.js';
import { bytesOf } from '../../machines/core/size.js';
import type { Position } from '../../machines/core/state.js';
import { Database } from '../platform/database/database.js';
import { CampaignRow, TokenRow } from '../platform/database/rows.js';
import { chanceOf } from './dice/chance.js';
import { Problem } from '../platform/problem.js';
import { Metrics } from '../platform/metrics.js';
import { CAPACITY, type Capacity } from '../platform/capacity.js';
import type { Entry } from './chain.js';
import type { Tip } from './commit.js';
import { EventLog } from './event-log.js';
import { History } from './history.js';
import { SNAPSHOT_EVERY } from './snapshots.js';

/** The commands that a token can come or go with. */
const CHANGES_TOKENS = /^seat\.|^campaign\.inherit$/;

/** A campaign at the end of its log: all that it takes to judge a request. */
export interface Head extends Position, Tip {
  campaign: string;
  chance: Chance;
  /** Seat ids by token hash. A token changes only with an event, so these are as fresh as `seq`. */
  tokens: ReadonlyMap<string, string>;
  /** The app that it belongs to, and the GM's seat that the app acts as. Neither ever changes. */
  app?: { id: string; seat: string };
  externalId?: string;
}

/** Also for another app's campaign, which must leave no trace. */
export const noSuchCampaign = (): Problem =>
  new Problem('not-found', 'There is no such campaign. Use the id that its creation gave.');

/** From one head to a later one, with all the entries between. */
export interface Advance {
  from: Tip;
  head: Head;
  entries: readonly Entry[];
}

@Injectable()
export class StateCache {
  private readonly cache: LRUCache<string, Head>;
  /** For each campaign, the check that is under way, and the one that all who came since are waiting for. */
  private readonly checks = new Map<string, { running: Promise<Head>; next?: Promise<Head> }>();

  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly history: History,
    private readonly metrics: Metrics,
    @Inject(CAPACITY) { cachedCampaigns, stateBytes }: Capacity,
  ) {
    this.cache = new LRUCache({
      max: cachedCampaigns,
      maxSize: stateBytes,
      // One that is larger than the whole cache is kept alone.
      sizeCalculation: ({ state }) => Math.min(bytesOf(state), stateBytes),
    });
  }

  /** Costs no query, and proves nothing: another instance may have moved on. */
  lastKnown(campaign: string): Head | undefined {
    const head = this.cache.get(campaign);
    if (head) this.metrics.cacheHits.inc();
    return head;
  }

  /** As of the last known head, and with no query. */
  knowsToken(campaign: string, tokenHash: string, app?: string): boolean {
    const head = this.cache.peek(campaign);
    return app === undefined ? (head?.tokens.has(tokenHash) ?? false) : head?.app?.id === app;
  }

  /** Checked against the database, by a query that began after the call. A crowd of callers shares two. */
  current(campaign: string): Promise<Head> {
    const check = this.checks.get(campaign);
    if (!check) return this.beginCheck(campaign);
    const begin = (): Promise<Head> => this.checks.get(campaign)?.running ?? this.beginCheck(campaign);
    return (check.next ??= check.running.then(begin, begin));
  }

  remember(head: Head): Head {
    // A slow read may finish after a later command.
    if (head.seq >= (this.cache.peek(head.campaign)?.seq ?? 0)) this.cache.set(head.campaign, head);
    this.metrics.cachedCampaigns.set(this.cache.size);
    return head;
  }

  forget(campaign: string): void {
    this.cache.delete(campaign);
    this.metrics.cachedCampaigns.set(this.cache.size);
  }

  /** Gives up if a snapshot would be quicker, or if the log no longer holds the known head. */
  async catchUp(known: Head): Promise<Advance | undefined> {
    const span = { firstSeq: known.seq, lastSeq: known.seq + SNAPSHOT_EVERY };
    const page = await this.log.page(known.campaign, span);
    const [first, ...entries] = page.entries;
    const isFar = page.cut !== undefined || entries.length === SNAPSHOT_EVERY;
    if (first?.hash !== known.hash || isFar) return undefined;

    const last = entries.at(-1);
    if (!last) return { from: known, head: known, entries };
    const state = entries.reduce((before, { event }) => evolve(before, event), known.state);
    const reseated = entries.some(({ event }) => CHANGES_TOKENS.test(event.command.type));
    const tokens = reseated ? await this.tokensOf(known.campaign) : known.tokens;
    return { from: known, head: { ...known, seq: last.event.seq, hash: last.hash, state, tokens }, entries };
  }

  private beginCheck(campaign: string): Promise<Head> {
    const running = this.check(campaign).finally(() => this.checks.delete(campaign));
    this.checks.set(campaign, { running });
    return running;
  }

  private async check(campaign: string): Promise<Head> {
    const known = this.lastKnown(campaign);
    const caughtUp = known && (await this.catchUp(known));
    if (known && !caughtUp) this.forget(campaign);
    return this.remember(caughtUp?.head ?? (await this.load(campaign)));
  }

  private async load(campaign: string): Promise<Head> {
    const tip = isUuid(campaign) && campaign === campaign.toLowerCase() && (await this.log.tip(campaign));
    const row =
      tip && (await this.database.use((manager) => manager.findOneBy(CampaignRow, { id: campaign })));
    if (!tip || !row || row.arriving) throw noSuchCampaign();

    this.metrics.cacheMisses.inc();
    const { state } = await this.history.at(campaign, tip.seq);
    return {
      campaign,
      ...tip,
      state,
      chance: chanceOf(row.secret),
      tokens: await this.tokensOf(campaign),
      app: row.app && row.appSeat ? { id: row.app, seat: row.appSeat } : undefined,
      externalId: row.externalId ?? undefined,
    };
  }

  private async tokensOf(campaign: string): Promise<Map<string, string>> {
    const rows = await this.database.use((manager) => manager.findBy(TokenRow, { campaign }));
    return new Map(rows.map(({ hash, seat }) => [hash, seat]));
  }
}

import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { LessThan } from 'typeorm';
import { v7 as timeOrderedUuid } from 'uuid';
import { administer } from '../../machines/campaign/decide.js';
import { emptyState } from '../../machines/campaign/evolve.js';
import type { Way } from '../../machines/campaign/inherit.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import { sortedValues } from '../../machines/core/records.js';
import type { Seat } from '../../machines/core/seat.js';
import type { Position, State } from '../../machines/core/state.js';
import { newToken, tokenHashOf } from '../access/token.js';
import { Database } from '../database/database.js';
import { CampaignRow, TokenRow } from '../database/rows.js';
import { chanceOf, newSecret } from '../dice/chance.js';
import { Problem, unlessRefused } from '../http/problem.js';
import { chain, type Entry, NO_HASH } from '../log/chain.js';
import { storeCommits, type Tip } from '../log/commit.js';
import { EventLog } from '../log/event-log.js';
import { Snapshots } from '../log/snapshots.js';
import { RULES } from '../packs/built-in-rules.js';
import type { Grant } from '../seats/new-seat.js';
import { LOGGER } from '../server/logger.js';

const BATCH = 250;
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/** An event, and the state that it leaves. */
export interface Step {
  entry: Entry;
  state: State;
}

export interface Original {
  way: Way;
  /** From seq 1 to the end of a command. If it throws, there is no copy. */
  steps: AsyncIterable<Step>;
  /** The seat that gets the token, if it is a GM's at the end of the steps. */
  seat: string;
  name?: string;
}

/**
 * Makes a campaign out of another's log. One long transaction would keep the embedded database's only
 * connection from every other table, so the log arrives in batches, unlisted and with no token, and a
 * short last transaction opens it.
 */
@Injectable()
export class Copies {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly snapshots: Snapshots,
    @Inject(RULES) private readonly rules: Rulebook,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async make(original: Original): Promise<Grant> {
    await this.clearAbandoned();
    const row = { id: timeOrderedUuid(), secret: newSecret(), arriving: true };
    await this.database.use((manager) => manager.insert(CampaignRow, row));
    try {
      return await this.open(row, await this.store(row.id, original.steps), original);
    } catch (error) {
      await this.log.erase(row.id).catch((err: unknown) => {
        this.logger.warn({ err, campaign: row.id }, 'could not clear away a failed copy');
      });
      throw error;
    }
  }

  private async store(campaign: string, steps: AsyncIterable<Step>): Promise<Position & Tip> {
    let end = { seq: 0, hash: NO_HASH, state: emptyState };
    const batch: Entry[] = [];
    for await (const { entry, state } of steps) {
      const { seq, command } = entry.event;
      end = { seq, hash: entry.hash, state };
      if (batch.push(entry) === BATCH) await this.log.copyIn(campaign, batch.splice(0));
      if (seq === command.lastSeq) await this.snapshots.keepIfDue(campaign, command.firstSeq, end);
    }
    await this.log.copyIn(campaign, batch);
    return end;
  }

  private async open(
    { id: campaign, secret }: Pick<CampaignRow, 'id' | 'secret'>,
    end: Position & Tip,
    { way, name, seat: wanted }: Original,
  ): Promise<Grant> {
    const seat = heirOf(end.state, wanted);
    const request = { command: { type: 'campaign.inherit', way, name }, seat, chance: chanceOf(secret) };
    const { events } = unlessRefused(administer(this.rules, end, request));
    const entries = chain(end.hash, events, new Date());
    const token = newToken();

    await this.database.transaction(async (manager) => {
      if ((await storeCommits(manager, [{ campaign, after: end, seat: seat.id, entries }])).size === 0)
        throw new Problem('unavailable', `The ${way} was deleted before it was whole. Try again.`);
      await manager.insert(TokenRow, { campaign, hash: tokenHashOf(token), seat: seat.id });
      await manager.update(CampaignRow, { id: campaign }, { arriving: false });
    });
    return { id: campaign, token };
  }

  /** What an instance left behind when it died in the middle of a copy. */
  private async clearAbandoned(): Promise<void> {
    const createdAt = LessThan(new Date(Date.now() - ABANDONED_AFTER_MS));
    const rows = await this.database.use((manager) =>
      manager.findBy(CampaignRow, { arriving: true, createdAt }),
    );
    for (const { id } of rows) await this.log.erase(id);
  }
}

function heirOf({ seats }: State, wanted: string): Seat {
  const gms = sortedValues(seats).filter(({ role }) => role === 'gm');
  const heir = gms.find(({ id }) => id === wanted) ?? gms[0];
  if (!heir) throw new Error('A campaign has no GM.');
  return heir;
}

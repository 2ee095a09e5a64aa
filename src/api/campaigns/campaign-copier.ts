import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { LessThan } from 'typeorm';
import { v7 as timeOrderedUuid } from 'uuid';
import { administer } from '../../../machines/campaign/decide.js';
import { emptyState } from '../../../machines/campaign/evolve.js';
import type { Way } from '../../../machines/campaign/commands/inherit.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import type { GameEvent } from '../../../machines/core/event.js';
import { sortedValues } from '../../../machines/core/records.js';
import type { Seat } from '../../../machines/core/seat.js';
import { bytesIn } from '../../../machines/core/size.js';
import type { Position, State } from '../../../machines/core/state.js';
import { Database } from '../../platform/database/database.js';
import { CampaignRow } from '../../platform/database/rows.js';
import { chanceOf, newSecret } from '../../log/dice/chance.js';
import { Problem, unlessRefused } from '../../platform/problem.js';
import { chain, type Entry, NO_HASH } from '../../log/chain.js';
import { storeCommit, type Tip } from '../../log/commit.js';
import { LaterErasures } from '../../log/erase-words.js';
import { EventLog, PAGE_BYTES } from '../../log/event-log.js';
import { Snapshots } from '../../log/snapshots.js';
import { RULES } from '../../log/built-in-rules.js';
import type { Grant } from '../../http/access/new-seat.js';
import { LOGGER } from '../../platform/logger.js';
import type { HandOver } from './campaign-grants.js';

const BATCH = 250;
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/** An event, and the state that it leaves. */
export interface Step {
  entry: Entry;
  state: State;
}

interface Copied extends Position, Tip {
  /** The events that the original erased after the moment that is copied. The copy must tell of that itself. */
  erased: Map<number, GameEvent[]>;
}

export interface Original {
  way: Way;
  /** From seq 1 to the end of a command. If it throws, there is no copy. */
  steps: AsyncIterable<Step>;
  /** The seat that gets the token, if it is a GM's at the end of the steps. */
  seat: string;
  name?: string;
  /** The campaign that is forked. */
  forkedFrom?: string;
  handOver: HandOver;
}

/**
 * Makes a campaign out of another's log. One long transaction would keep the embedded database's only
 * connection from every other table, so the log arrives in batches, unlisted and with no token, and a
 * short last transaction opens it.
 */
@Injectable()
export class CampaignCopier {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly snapshots: Snapshots,
    @Inject(RULES) private readonly rules: Rulebook,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async make(original: Original): Promise<Grant> {
    await this.clearAbandoned();
    const row = {
      id: timeOrderedUuid(),
      secret: newSecret(),
      arriving: true,
      forkedFrom: original.forkedFrom,
    };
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

  private async store(campaign: string, steps: AsyncIterable<Step>): Promise<Copied> {
    const erasures = new LaterErasures();
    let end = { seq: 0, hash: NO_HASH, state: emptyState };
    const batch: Entry[] = [];
    let bytes = 0;
    for await (const { entry, state } of steps) {
      const { seq, command } = entry.event;
      end = { seq, hash: entry.hash, state };
      erasures.hear(entry);
      bytes += bytesIn(entry.stored);
      if (batch.push(entry) === BATCH || bytes >= PAGE_BYTES) {
        await this.log.copyIn(campaign, batch.splice(0));
        bytes = 0;
      }
      if (seq === command.lastSeq) await this.snapshots.keepIfDue(campaign, command.firstSeq, end);
    }
    await this.log.copyIn(campaign, batch);

    const erased = new Map<number, GameEvent[]>();
    for (const seq of erasures.seqs) {
      const entries = await this.log.read(campaign, { firstSeq: seq, lastSeq: seq });
      erased.set(
        seq,
        entries.map(({ stored }) => stored),
      );
    }
    return { ...end, erased };
  }

  private async open(
    { id: campaign, secret }: Pick<CampaignRow, 'id' | 'secret'>,
    { erased, ...end }: Copied,
    { way, name, seat: wanted, handOver }: Original,
  ): Promise<Grant> {
    const seat = heirOf(end.state, wanted);
    const command = {
      type: 'campaign.inherit',
      way,
      name,
      ...(erased.size > 0 && { erased: [...erased.keys()] }),
    };
    const request = { command, seat, chance: chanceOf(secret), logged: (seq: number) => erased.get(seq) };
    const { events } = unlessRefused(administer(this.rules, end, request));
    const entries = chain(end.hash, events, new Date());

    return this.database.transaction(async (manager) => {
      if (!(await storeCommit(manager, { campaign, after: end, seat: seat.id, entries })))
        throw new Problem('unavailable', `The ${way} was deleted before it was whole. Try again.`);
      await manager.update(CampaignRow, { id: campaign }, { arriving: false });
      return handOver(manager, { id: campaign, secret }, seat.id);
    });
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

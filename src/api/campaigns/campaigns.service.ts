import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { MoreThan } from 'typeorm';
import { v7 as timeOrderedUuid, validate as isUuid } from 'uuid';
import { z } from 'zod';
import { administer } from '../../../machines/campaign/decide.js';
import { emptyState } from '../../../machines/campaign/evolve.js';
import { originSchema } from '../../../machines/campaign/commands/inherit.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import type { newCampaignSchema } from '../../../machines/campaign/commands/setup.js';
import { keepWhere } from '../../../machines/core/records.js';
import type { Seat } from '../../../machines/core/seat.js';
import { Database, DatabaseAway } from '../../platform/database/database.js';
import { CampaignRow } from '../../platform/database/rows.js';
import { chanceOf, newSecret } from '../../log/dice/chance.js';
import { Problem, unlessRefused } from '../../platform/problem.js';
import { chain, NO_HASH } from '../../log/chain.js';
import { storeCommit } from '../../log/commit.js';
import { EventLog } from '../../log/event-log.js';
import { StateCache } from '../../log/state-cache.js';
import { RULES } from '../../log/built-in-rules.js';
import { type Grant, newSeatId } from '../../http/access/new-seat.js';
import { LOGGER } from '../../platform/logger.js';
import type { HandOver } from './campaign-grants.js';

export const campaignPageSchema = z.object({
  campaigns: z.array(
    z.object({
      id: z.uuid(),
      name: z.string(),
      createdAt: z.iso.datetime(),
      seq: z.int(),
      externalId: z.string().optional(),
      app: z.uuid().optional().describe('The app that it belongs to.'),
      origin: originSchema
        .omit({ forkedAt: true })
        .extend({ campaign: z.uuid().optional().describe("For a fork: the original's id.") })
        .optional()
        .describe('Only a fork or an import has it.'),
      unreadable: z
        .literal(true)
        .optional()
        .describe("This release can't read its log. It can still be deleted."),
    }),
  ),
  more: z.boolean(),
});

export type CampaignPage = z.infer<typeof campaignPageSchema>;
type Standing = Omit<CampaignPage['campaigns'][number], 'id' | 'createdAt'>;

interface Wanted {
  limit: number;
  after?: string;
  app?: string;
  externalId?: string;
}

export type NewCampaign = z.infer<typeof newCampaignSchema>;

@Injectable()
export class CampaignsService {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly stateCache: StateCache,
    @Inject(RULES) private readonly rules: Rulebook,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async create(newCampaign: NewCampaign, handOver: HandOver): Promise<Grant> {
    const campaign = timeOrderedUuid();
    const secret = newSecret();
    const gm: Seat = { id: newSeatId('gm'), name: 'GM', role: 'gm', characters: [] };

    const start = { seq: 0, hash: NO_HASH, state: emptyState };
    const request = {
      command: { type: 'campaign.create', ...newCampaign },
      seat: gm,
      chance: chanceOf(secret),
    };
    const { events } = unlessRefused(administer(this.rules, start, request));
    const entries = chain(start.hash, events, new Date());

    return this.database.transaction(async (manager) => {
      await manager.insert(CampaignRow, { id: campaign, secret });
      await storeCommit(manager, { campaign, after: start, seat: gm.id, entries });
      return handOver(manager, { id: campaign, secret }, gm.id);
    });
  }

  /** Oldest first. */
  async list({ limit, after, ...wanted }: Wanted): Promise<CampaignPage> {
    const rows = await this.database.use((manager) =>
      manager.find(CampaignRow, {
        select: { id: true, createdAt: true, forkedFrom: true, app: true, externalId: true },
        where: { arriving: false, ...keepWhere(wanted, Boolean), ...(after && { id: MoreThan(after) }) },
        order: { id: 'ASC' },
        take: limit + 1,
      }),
    );

    const campaigns: CampaignPage['campaigns'] = [];
    for (const { id, createdAt, forkedFrom, app, externalId } of rows.slice(0, limit)) {
      const standing = await this.standingOf(id, forkedFrom ?? undefined);
      const filed = { externalId: externalId ?? undefined, app: app ?? undefined };
      if (standing) campaigns.push({ id, ...standing, createdAt: createdAt.toISOString(), ...filed });
    }
    return { campaigns, more: rows.length > limit };
  }

  /** A name can change, so only the log knows it. One log that does not load must not hide the rest. */
  private async standingOf(campaign: string, forkedFrom?: string): Promise<Standing | undefined> {
    try {
      const { state, seq } = await this.stateCache.current(campaign);
      if (!state.origin) return { name: state.name, seq };
      const { forkedAt, ...origin } = state.origin;
      return { name: state.name, seq, origin: { ...origin, campaign: forkedFrom } };
    } catch (err) {
      if (err instanceof Problem && err.code === 'not-found') return undefined;
      if (err instanceof Problem || err instanceof DatabaseAway) throw err;
      this.logger.error({ err, campaign }, 'a campaign does not load');
      const tip = await this.log.tip(campaign);
      return tip && { name: 'A campaign that does not load', seq: tip.seq, unreadable: true };
    }
  }

  /** It folds nothing, so a campaign that no longer loads can go too. Other instances check before they serve. */
  async delete(id: string, app?: string): Promise<void> {
    const exists =
      isUuid(id) &&
      (await this.database.use((manager) =>
        manager.existsBy(CampaignRow, { id, arriving: false, ...(app && { app }) }),
      ));
    if (!exists) throw new Problem('not-found', 'There is no such campaign. GET /v1/campaigns lists them.');
    await this.log.erase(id);
    this.stateCache.forget(id);
  }
}

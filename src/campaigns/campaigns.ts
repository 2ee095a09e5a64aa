import { Inject, Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { v7 as timeOrderedUuid, validate as isUuid } from 'uuid';
import { z } from 'zod';
import { administer } from '../../machines/campaign/decide.js';
import { emptyState } from '../../machines/campaign/evolve.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import type { newCampaignSchema } from '../../machines/campaign/setup.js';
import type { Seat } from '../../machines/core/seat.js';
import { newToken, tokenHashOf } from '../access/token.js';
import { Database } from '../database/database.js';
import { CampaignRow, TokenRow } from '../database/rows.js';
import { chanceOf, newSecret } from '../dice/chance.js';
import { Problem, unlessRefused } from '../http/problem.js';
import { chain, NO_HASH } from '../log/chain.js';
import { storeCommits } from '../log/commit.js';
import { EventLog } from '../log/event-log.js';
import { Heads } from '../log/heads.js';
import { RULES } from '../packs/built-in-rules.js';
import { type Grant, newSeatId } from '../seats/new-seat.js';

export const campaignPageSchema = z.object({
  campaigns: z.array(z.object({ id: z.uuid(), name: z.string(), createdAt: z.iso.datetime(), seq: z.int() })),
  more: z.boolean(),
});

export type CampaignPage = z.infer<typeof campaignPageSchema>;
export type NewCampaign = z.infer<typeof newCampaignSchema>;

@Injectable()
export class Campaigns {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly heads: Heads,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  async create(newCampaign: NewCampaign): Promise<Grant> {
    const campaign = timeOrderedUuid();
    const secret = newSecret();
    const token = newToken();
    const gm: Seat = { id: newSeatId('gm'), name: 'GM', role: 'gm', characters: [] };

    const start = { seq: 0, hash: NO_HASH, state: emptyState };
    const request = {
      command: { type: 'campaign.create', ...newCampaign },
      seat: gm,
      chance: chanceOf(secret),
    };
    const { events } = unlessRefused(administer(this.rules, start, request));
    const entries = chain(start.hash, events, new Date());

    await this.database.transaction(async (manager) => {
      await manager.insert(CampaignRow, { id: campaign, secret });
      await manager.insert(TokenRow, { campaign, hash: tokenHashOf(token), seat: gm.id });
      await storeCommits(manager, [{ campaign, after: start, seat: gm.id, entries }]);
    });
    return { id: campaign, token };
  }

  /** Oldest first. */
  async list(limit: number, after?: string): Promise<CampaignPage> {
    const rows = await this.database.use((manager) =>
      manager.find(CampaignRow, {
        select: { id: true, createdAt: true },
        where: { arriving: false, ...(after && { id: MoreThan(after) }) },
        order: { id: 'ASC' },
        take: limit + 1,
      }),
    );

    const campaigns: CampaignPage['campaigns'] = [];
    for (const { id, createdAt } of rows.slice(0, limit)) {
      // A name can change, so only the log knows it.
      const head = await this.heads.current(id).catch(unlessDeleted);
      if (head)
        campaigns.push({ id, name: head.state.name, createdAt: createdAt.toISOString(), seq: head.seq });
    }
    return { campaigns, more: rows.length > limit };
  }

  /** It folds nothing, so a campaign that no longer loads can go too. Other instances check before they serve. */
  async delete(id: string): Promise<void> {
    const exists =
      isUuid(id) &&
      (await this.database.use((manager) => manager.existsBy(CampaignRow, { id, arriving: false })));
    if (!exists) throw new Problem('not-found', 'There is no such campaign. GET /v1/campaigns lists them.');
    await this.log.erase(id);
    this.heads.forget(id);
  }
}

function unlessDeleted(error: unknown): undefined {
  if (error instanceof Problem && error.code === 'not-found') return undefined;
  throw error;
}

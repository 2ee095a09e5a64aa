import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { v7 as timeOrderedUuid, validate as isUuid } from 'uuid';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { waitingFor } from '../../../machines/campaign/waiting.js';
import { type Conditions, keyReused } from '../../http/access/conditions.js';
import { refuseIfStale } from '../../http/access/if-match.js';
import { RULES } from '../../log/built-in-rules.js';
import { EventLog } from '../../log/event-log.js';
import type { Reader } from '../../log/reader.js';
import { noSuchCampaign } from '../../log/state-cache.js';
import { Database } from '../../platform/database/database.js';
import { CampaignRow, WebhookRow } from '../../platform/database/rows.js';
import { Outbound, PrivateAddress } from '../../platform/outbound.js';
import { Problem } from '../../platform/problem.js';
import { Courier } from './courier.js';
import { eyesOf, whomOf } from './deliveries.js';

const MOST_HOOKS = 20;

export type NewWebhook = Pick<WebhookRow, 'url' | 'seat' | 'format'> & { secret?: string };
type Made = Pick<WebhookRow, 'id' | 'secret'>;

@Injectable()
export class WebhooksService {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly outbound: Outbound,
    private readonly courier: Courier,
    @Inject(RULES) private readonly rules: Rulebook,
  ) {}

  async add(reader: Reader, madeBy: string, asked: NewWebhook, conditions: Conditions): Promise<Made> {
    const { campaign, seq, state } = reader.head;
    const sent = conditions.idempotencyOf(asked);
    const keyed = sent && { ...sent, key: `${reader.seat.id} ${sent.key}` };
    const repeatIn = (hooks: WebhookRow[]): Made | undefined => {
      const first = keyed && hooks.find(({ key }) => key === keyed.key);
      if (first && first.fingerprint !== keyed.fingerprint) throw keyReused();
      return first && { id: first.id, secret: first.secret };
    };
    const repeat = repeatIn(await this.list(campaign));
    if (repeat) return repeat;

    await refuseIfStale(this.log, reader, conditions.ifMatch);
    const seat = eyesOf(asked.seat, reader.head);
    if (!seat)
      throw new Problem('not-found', "seat: there is no such seat. The state's seats has their ids.");
    await this.refusePrivate(asked.url);
    const made = {
      id: timeOrderedUuid(),
      secret: asked.secret ?? `whsec_${randomBytes(32).toString('base64')}`,
    };
    const awaited = whomOf(waitingFor(this.rules, state, seat));

    const added = await this.database.transaction(async (manager) => {
      // This lock lets appends through, and keeps out a twin and a deletion.
      const held = await manager.findOne(CampaignRow, {
        where: { id: campaign },
        lock: { mode: 'for_no_key_update' },
      });
      if (!held) throw noSuchCampaign();
      const hooks = await manager.findBy(WebhookRow, { campaign });
      const twin = repeatIn(hooks);
      if (twin) return twin;
      if (hooks.length >= MOST_HOOKS)
        throw new Problem(
          'against-rules',
          `A campaign has at most ${MOST_HOOKS} webhooks. Remove one first.`,
        );
      await manager.insert(WebhookRow, {
        ...asked,
        ...made,
        ...keyed,
        campaign,
        madeBy,
        after: seq,
        awaited,
      });
      return made;
    });
    this.courier.hookAdded();
    return added;
  }

  list(campaign: string): Promise<WebhookRow[]> {
    return this.database.use((manager) =>
      manager.find(WebhookRow, { where: { campaign }, order: { id: 'ASC' } }),
    );
  }

  async remove(campaign: string, id: string): Promise<void> {
    const gone =
      isUuid(id) && (await this.database.use((manager) => manager.delete(WebhookRow, { campaign, id })));
    if (!gone || gone.affected === 0)
      throw new Problem('not-found', 'There is no such webhook. The list of them has their ids.');
  }

  /** A name that DNS does not know yet is let through, since each delivery judges it again. */
  private async refusePrivate(url: string): Promise<void> {
    await this.outbound.addressesOf(new URL(url)).catch((error: unknown) => {
      if (error instanceof PrivateAddress) throw new Problem('invalid', `url: ${error.message}`);
    });
  }
}

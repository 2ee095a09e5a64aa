import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull } from 'typeorm';
import { type Conditions, keyReused, tokenGone } from '../../http/access/conditions.js';
import type { Grant } from '../../http/access/new-seat.js';
import { tokenHashOf } from '../../http/access/token.js';
import type { Idempotency } from '../../log/commit.js';
import { Problem } from '../../platform/problem.js';
import { Database } from '../../platform/database/database.js';
import { CampaignRow, TokenRow } from '../../platform/database/rows.js';

/** A request for a new campaign. */
export interface Order {
  /** Each has keys of its own. */
  by: 'owner' | { campaign: string; seat: string };
  /** The app that it is to belong to. With none, it is the admin's alone. */
  app?: string;
  externalId?: string;
  conditions: Conditions;
  asked: unknown;
}

/** Gives a GM's seat its token. It is called in the transaction that makes the campaign whole. */
export type HandOver = (
  manager: EntityManager,
  campaign: Pick<CampaignRow, 'id' | 'secret'>,
  seat: string,
) => Promise<Grant>;

/** Takes back the campaign of a request whose twin finished first. */
class Overtaken extends Error {
  constructor(readonly by: CampaignRow) {
    super('Another request with this key has made the campaign.');
  }
}

function keyOf({ by, app = 'admin', conditions, asked }: Order): Idempotency | undefined {
  const sent = conditions.idempotencyOf(asked);
  const sender = by === 'owner' ? app : `${by.campaign}/${by.seat}`;
  return sent && { ...sent, key: `${sender} ${sent.key}` };
}

/** Has a campaign made once for an Idempotency-Key, whether it is new, a fork or an import. */
@Injectable()
export class CampaignGrants {
  constructor(private readonly database: Database) {}

  async once(order: Order, make: (handOver: HandOver) => Promise<Grant>): Promise<Grant> {
    const keyed = keyOf(order);
    const earlier =
      keyed && (await this.database.use((manager) => manager.findOneBy(CampaignRow, { key: keyed.key })));
    if (earlier) return this.again(order, earlier);
    try {
      return await make(async (manager, { id, secret }, seat) => {
        if (keyed) await claim(manager, id, keyed);
        await file(manager, id, seat, order);
        const token = order.conditions.tokenFor(order.asked, secret);
        await manager.insert(TokenRow, { campaign: id, hash: tokenHashOf(token), seat });
        return { id, token };
      });
    } catch (error) {
      if (error instanceof Overtaken) return this.again(order, error.by);
      throw error;
    }
  }

  private async again(order: Order, { id, secret, fingerprint }: CampaignRow): Promise<Grant> {
    if (fingerprint !== keyOf(order)?.fingerprint) throw keyReused();
    const token = order.conditions.tokenFor(order.asked, secret);
    const held = { campaign: id, hash: tokenHashOf(token) };
    if (!(await this.database.use((manager) => manager.existsBy(TokenRow, held)))) throw tokenGone(id);
    return { id, token };
  }
}

async function claim(manager: EntityManager, id: string, keyed: Idempotency): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock(hashtext($1))', [keyed.key]);
  const twin = await manager.findOneBy(CampaignRow, { key: keyed.key });
  if (twin) throw new Overtaken(twin);
  await manager.update(CampaignRow, { id }, keyed);
}

/** Notes whose a new campaign is, and what they call it. */
async function file(
  manager: EntityManager,
  id: string,
  seat: string,
  { app, externalId }: Order,
): Promise<void> {
  if (externalId !== undefined) {
    await manager.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`external ${externalId}`]);
    const holder = await manager.findOneBy(CampaignRow, { app: app ?? IsNull(), externalId });
    if (holder) throw new Problem('against-rules', `externalId: the campaign ${holder.id} has it already.`);
  }
  if (app ?? externalId) await manager.update(CampaignRow, { id }, { app, appSeat: app && seat, externalId });
}

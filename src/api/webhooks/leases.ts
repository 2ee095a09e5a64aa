import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { Database } from '../../platform/database/database.js';
import { WebhookRow } from '../../platform/database/rows.js';

/** After a crash, another instance takes a hook up again this much later. */
export const LEASE_MS = 15_000;

const SLOW_MS = 1000;

export type HookKey = Pick<WebhookRow, 'campaign' | 'id'>;
type Due = HookKey & { slow: boolean };

/** What has come of a lease. With no pause, the hook has stopped for good. */
export interface Outcome extends Partial<
  Pick<WebhookRow, 'after' | 'partsSent' | 'awaited' | 'failures' | 'last'>
> {
  pauseMs?: number;
}

const DUE = `
  SELECT campaign_id AS campaign, id, coalesce((last_result->>'ms')::bigint, 0) >= ${SLOW_MS} AS slow
  FROM webhooks
  WHERE due_at <= now() AND ($1::uuid[] IS NULL OR campaign_id = ANY($1))
    AND EXISTS (SELECT FROM events WHERE campaign_id = webhooks.campaign_id AND seq > webhooks.after_seq)
  ORDER BY slow, due_at LIMIT $2`;

const TAKE = `
  UPDATE webhooks SET lease = $3, due_at = now() + interval '${LEASE_MS} milliseconds'
  WHERE campaign_id = $1 AND id = $2 AND due_at <= now()`;

/** One instance at a time has a hook, by the database's clock. No lock or connection is held meanwhile. */
@Injectable()
export class Leases {
  constructor(private readonly database: Database) {}

  areAnyLive(): Promise<boolean> {
    return this.database.use((manager) => manager.existsBy(WebhookRow, { dueAt: Not(IsNull()) }));
  }

  /** The hooks that are behind their logs, the longest waiting first, and those whose last try was slow last. */
  due(most: number, campaigns?: readonly string[]): Promise<Due[]> {
    return this.database.query<Due>(DUE, [campaigns ?? null, most]);
  }

  /** Gives nothing if another instance was first. */
  async take({ campaign, id }: HookKey): Promise<WebhookRow | null> {
    const lease = randomUUID();
    await this.database.query(TAKE, [campaign, id, lease]);
    return this.database.use((manager) => manager.findOneBy(WebhookRow, { campaign, id, lease }));
  }

  /** It changes nothing if the lease has run out and been taken. */
  async giveBack({ campaign, id, lease }: WebhookRow, { pauseMs, ...changes }: Outcome): Promise<void> {
    const dueAt =
      pauseMs === undefined ? null : (): string => `now() + interval '${Math.ceil(pauseMs)} milliseconds'`;
    await this.database.use((manager) =>
      manager.update(
        WebhookRow,
        { campaign, id, lease: lease ?? IsNull() },
        { ...changes, dueAt, lease: null },
      ),
    );
  }
}

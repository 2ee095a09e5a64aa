import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
  CREATE TABLE webhooks (
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id uuid NOT NULL,
    url text NOT NULL,
    seat text,
    made_by text NOT NULL,
    format text NOT NULL,
    secret text NOT NULL,
    idempotency_key text,
    fingerprint text,
    created_at timestamptz NOT NULL DEFAULT now(),
    after_seq integer NOT NULL,
    parts_sent integer NOT NULL DEFAULT 0,
    awaited text[] NOT NULL,
    failures integer NOT NULL DEFAULT 0,
    last_result json,
    due_at timestamptz DEFAULT now(),
    lease uuid,
    PRIMARY KEY (campaign_id, id)
  )`;

export class CreateWebhooks1799193600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhooks');
  }
}

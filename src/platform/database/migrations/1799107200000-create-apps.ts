import type { MigrationInterface, QueryRunner } from 'typeorm';

// A campaign outlives its app, so app_id is no foreign key. As with idempotency keys, a lock keeps external ids unique.
const UP = `
  CREATE TABLE apps (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    secret bytea NOT NULL,
    token_hash text NOT NULL UNIQUE,
    ended_hashes text[] NOT NULL DEFAULT '{}',
    idempotency_key text UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now()
  );

  ALTER TABLE campaigns ADD app_id uuid, ADD app_seat text, ADD external_id text;
  CREATE INDEX campaigns_by_app ON campaigns (app_id, id) WHERE app_id IS NOT NULL;
  CREATE INDEX campaigns_by_external_id ON campaigns (external_id) WHERE external_id IS NOT NULL;
`;

export class CreateApps1799107200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE campaigns DROP app_id, DROP app_seat, DROP external_id');
    await runner.query('DROP TABLE apps');
  }
}

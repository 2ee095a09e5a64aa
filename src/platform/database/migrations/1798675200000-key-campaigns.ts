import type { MigrationInterface, QueryRunner } from 'typeorm';

// The index is not unique, since Citus allows that only with the campaign's id in it. A lock keeps it so.
export class KeyCampaigns1798675200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE campaigns ADD idempotency_key text, ADD fingerprint text');
    await runner.query(
      'CREATE INDEX campaigns_by_key ON campaigns (idempotency_key) WHERE idempotency_key IS NOT NULL',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE campaigns DROP idempotency_key, DROP fingerprint');
  }
}

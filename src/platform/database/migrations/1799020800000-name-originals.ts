import type { MigrationInterface, QueryRunner } from 'typeorm';

// It is no foreign key: either campaign may be deleted, and Citus may keep them on different workers.
export class NameOriginals1799020800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE campaigns ADD forked_from uuid');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE campaigns DROP forked_from');
  }
}

import type { MigrationInterface, QueryRunner } from 'typeorm';

// A function, because Citus hands a call whole to the campaign's worker. It would run a statement that
// inserts into two tables step by step from the coordinator.
const APPEND_COMMIT = `
  CREATE FUNCTION append_commit(
    campaign uuid, tip integer, tip_hash text, sender text, request_key text, request_print text,
    bodies json, salts text[], hashes text[]
  ) RETURNS boolean LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM FROM campaigns WHERE id = campaign AND deleted_at IS NULL FOR KEY SHARE SKIP LOCKED;
    IF NOT FOUND THEN RETURN false; END IF;

    PERFORM FROM events WHERE campaign_id = campaign AND seq = tip AND hash = tip_hash;
    IF NOT FOUND AND tip > 0 THEN RETURN false; END IF;

    INSERT INTO commands (campaign_id, first_seq, last_seq, seat, idempotency_key, fingerprint)
    VALUES (campaign, tip + 1, tip + cardinality(hashes), sender, request_key, request_print)
    ON CONFLICT DO NOTHING;
    IF NOT FOUND THEN RETURN false; END IF;

    INSERT INTO events (campaign_id, seq, event, salt, hash)
    SELECT campaign, tip + place, event, salt, hash
    FROM ROWS FROM (json_array_elements(bodies), unnest(salts), unnest(hashes))
      WITH ORDINALITY AS entry (event, salt, hash, place);
    RETURN true;
  END $$`;

export class AppendCommit1798848000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(APPEND_COMMIT);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION append_commit');
  }
}

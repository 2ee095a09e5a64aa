import type { MigrationInterface, QueryRunner } from 'typeorm';

// The one way round the triggers is to mark a whole campaign as deleted, which can't be taken back.
// They read that mark and no setting, because a setting does not reach the workers of a Citus cluster.
const UP = `
  ALTER TABLE campaigns ADD deleted_at timestamptz;
  CREATE INDEX campaigns_deleted ON campaigns (id) WHERE deleted_at IS NOT NULL;

  CREATE OR REPLACE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF TG_OP = 'DELETE' THEN
      IF EXISTS (SELECT FROM campaigns WHERE id = OLD.campaign_id AND deleted_at IS NOT NULL) THEN
        RETURN OLD;
      END IF;
    END IF;
    RAISE EXCEPTION 'The log is append-only: no % on %', TG_OP, TG_TABLE_NAME
      USING HINT = 'To delete a whole campaign for good: SELECT erase_campaign(id)';
  END $$;

  CREATE TRIGGER stays_deleted BEFORE UPDATE ON campaigns FOR EACH ROW
    WHEN (OLD.deleted_at IS NOT NULL AND NEW.deleted_at IS NULL) EXECUTE FUNCTION refuse_rewrite();

  CREATE OR REPLACE FUNCTION erase_campaign(campaign uuid) RETURNS void LANGUAGE plpgsql AS $$
  BEGIN
    -- Waits for the appends that are under way, and keeps out any more.
    PERFORM FROM campaigns WHERE id = campaign FOR UPDATE;
    UPDATE campaigns SET deleted_at = now() WHERE id = campaign;
    DELETE FROM events WHERE campaign_id = campaign;
    DELETE FROM commands WHERE campaign_id = campaign;
    DELETE FROM campaigns WHERE id = campaign;
  END $$;
`;

export class DeleteInPieces1798761600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Without its mark, a campaign that is half deleted would come back.'));
  }
}

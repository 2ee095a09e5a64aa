import type { MigrationInterface, QueryRunner } from 'typeorm';

// Events and snapshots are json, not jsonb, which would give their keys back in another order.
const TABLES = `
  CREATE TABLE campaigns (
    id uuid PRIMARY KEY,
    secret bytea NOT NULL,
    arriving boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now()
  );

  CREATE TABLE tokens (
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    hash text NOT NULL,
    seat text NOT NULL,
    PRIMARY KEY (campaign_id, hash)
  );

  CREATE TABLE commands (
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    first_seq integer NOT NULL CHECK (first_seq >= 1),
    last_seq integer NOT NULL CHECK (last_seq >= first_seq),
    seat text NOT NULL,
    idempotency_key text,
    fingerprint text,
    PRIMARY KEY (campaign_id, first_seq)
  );
  CREATE UNIQUE INDEX commands_by_key ON commands (campaign_id, seat, idempotency_key)
    WHERE idempotency_key IS NOT NULL;

  CREATE TABLE events (
    campaign_id uuid NOT NULL,
    seq integer NOT NULL,
    event json NOT NULL,
    salt text NOT NULL,
    hash text NOT NULL,
    PRIMARY KEY (campaign_id, seq)
  );
  CREATE INDEX events_landmarks ON events (campaign_id, seq)
    WHERE event ->> 'type' IN ('session.opened', 'session.ended', 'history.rewound');

  CREATE TABLE snapshots (
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    state_version integer NOT NULL,
    seq integer NOT NULL,
    state json NOT NULL,
    PRIMARY KEY (campaign_id, state_version, seq)
  );

  CREATE TABLE admin_key (key text PRIMARY KEY);
  CREATE UNIQUE INDEX admin_key_is_one_row ON admin_key ((true));
`;

// The one way round the triggers is erase_campaign, which takes a whole campaign or nothing.
const GUARDS = `
  CREATE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF TG_OP = 'DELETE' THEN
      IF current_setting('tablelog.erasing', true) = OLD.campaign_id::text
        AND NOT EXISTS (SELECT FROM campaigns WHERE id = OLD.campaign_id) THEN
        RETURN OLD;
      END IF;
    END IF;
    RAISE EXCEPTION 'The log is append-only: no % on %', TG_OP, TG_TABLE_NAME
      USING HINT = 'To delete a whole campaign for good: SELECT erase_campaign(id)';
  END $$;

  CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON commands FOR EACH ROW EXECUTE FUNCTION refuse_rewrite();
  CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON events FOR EACH ROW EXECUTE FUNCTION refuse_rewrite();
  CREATE TRIGGER no_truncate BEFORE TRUNCATE ON commands EXECUTE FUNCTION refuse_rewrite();
  CREATE TRIGGER no_truncate BEFORE TRUNCATE ON events EXECUTE FUNCTION refuse_rewrite();

  CREATE FUNCTION erase_campaign(campaign uuid) RETURNS void LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM set_config('tablelog.erasing', campaign::text, true);
    DELETE FROM campaigns WHERE id = campaign;
    DELETE FROM events WHERE campaign_id = campaign;
  END $$;
`;

export class CreateLog1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
    await runner.query(GUARDS);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE admin_key, snapshots, events, commands, tokens, campaigns');
    await runner.query('DROP FUNCTION erase_campaign, refuse_rewrite');
  }
}

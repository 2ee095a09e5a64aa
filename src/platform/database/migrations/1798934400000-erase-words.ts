import type { MigrationInterface, QueryRunner } from 'typeorm';

// An erased event has its digest in place of its salt, with which a guess at the words could be confirmed.
// Each query names the row's own campaign and no other, so that a Citus worker can answer it alone.
const ALLOW_ERASURE = `
  CREATE FUNCTION allow_erasure() RETURNS trigger LANGUAGE plpgsql AS $$
  DECLARE
    was jsonb := OLD.event::jsonb;
    remains jsonb := jsonb_set(was, '{data}', CASE was ->> 'type'
      WHEN 'note.added' THEN (was -> 'data') || '{"text": "", "erased": true}'
      WHEN 'command.accepted' THEN '{"type": "note.add", "erased": true}'
    END);
    hash_before text;
    last_command integer;
  BEGIN
    IF was #>> '{command,type}' = 'note.add' AND NEW.event::jsonb = remains AND OLD.digest IS NULL
      AND (NEW.campaign_id, NEW.seq, NEW.hash, NEW.salt) = (OLD.campaign_id, OLD.seq, OLD.hash, '') THEN
      SELECT hash INTO hash_before FROM events WHERE campaign_id = OLD.campaign_id AND seq = OLD.seq - 1;
      SELECT max(first_seq) INTO last_command FROM commands WHERE campaign_id = OLD.campaign_id;
      PERFORM FROM events
      WHERE campaign_id = OLD.campaign_id AND seq > last_command
        AND event ->> 'type' = 'history.erased' AND (event #> '{data,remains}')::jsonb = remains
      LIMIT 1;
      IF FOUND AND encode(sha256(decode(hash_before || NEW.digest, 'hex')), 'hex') = OLD.hash THEN
        RETURN NEW;
      END IF;
    END IF;
    RAISE EXCEPTION 'The log is append-only: no % on %', TG_OP, TG_TABLE_NAME
      USING HINT = 'To remove the words of a note, send the command history.erase';
  END $$`;

// A fingerprint is an unsalted hash of the command, so it too would confirm a guess.
const ALLOW_LOST_FINGERPRINT = `
  CREATE FUNCTION allow_lost_fingerprint() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF NEW.fingerprint IS NULL AND to_jsonb(NEW) - 'fingerprint' = to_jsonb(OLD) - 'fingerprint' THEN
      PERFORM FROM events WHERE campaign_id = OLD.campaign_id AND seq = OLD.first_seq AND digest IS NOT NULL;
      IF FOUND THEN RETURN NEW; END IF;
    END IF;
    RAISE EXCEPTION 'The log is append-only: no % on %', TG_OP, TG_TABLE_NAME;
  END $$`;

const guardsOf = (table: string, allowing: string): string[] => [
  `DROP TRIGGER append_only ON ${table}`,
  `CREATE TRIGGER append_only BEFORE DELETE ON ${table} FOR EACH ROW EXECUTE FUNCTION refuse_rewrite()`,
  `CREATE TRIGGER only_erasure BEFORE UPDATE ON ${table} FOR EACH ROW EXECUTE FUNCTION ${allowing}()`,
];

// Citus passes a change to a table on to its workers only if that is sent alone.
const STATEMENTS = [
  ALLOW_ERASURE,
  ALLOW_LOST_FINGERPRINT,
  ...guardsOf('commands', 'allow_lost_fingerprint'),
  'ALTER TABLE events ADD digest text',
  ...guardsOf('events', 'allow_erasure'),
];

export class EraseWords1798934400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Without its digest, an erased event would break the hash chain.'));
  }
}

import type { EntityManager } from 'typeorm';
import type { Entry } from './chain.js';

/** The last event of a log, as far as one knows. */
export interface Tip {
  seq: number;
  hash: string;
}

export interface Idempotency {
  key: string;
  /** Of the command, to tell a retry from another command under the same key. */
  fingerprint: string;
}

/** One command's events, and the tip that it was decided on. */
export interface Commit {
  campaign: string;
  after: Tip;
  seat: string;
  entries: readonly Entry[];
  idempotency?: Idempotency;
}

// A command's row is claimed only if it follows its tip, neither its place nor its key is taken, and its
// campaign is not deleted. With no claim there are no events, and the other commands are none the worse.
// Every instance claims in the order of the campaigns' ids, so two groups can't deadlock.
// The function append_commit does the same for one campaign.
const STORE_GROUP = `
  WITH claim AS (
    INSERT INTO commands (campaign_id, first_seq, last_seq, seat, idempotency_key, fingerprint)
    SELECT campaign, tip + 1, last_seq, seat, key, fingerprint
    FROM json_to_recordset($1) AS asked (
      campaign uuid, tip integer, tip_hash text, last_seq integer, seat text, key text, fingerprint text)
    WHERE (SELECT set_config('lock_timeout', $3, true)) IS NOT NULL
      AND (tip = 0 OR tip_hash = (SELECT hash FROM events WHERE campaign_id = campaign AND seq = tip))
      AND (SELECT true FROM campaigns WHERE id = campaign AND deleted_at IS NULL FOR KEY SHARE SKIP LOCKED)
    ORDER BY campaign
    ON CONFLICT DO NOTHING
    RETURNING campaign_id
  ), stored AS (
    INSERT INTO events (campaign_id, seq, event, salt, hash)
    SELECT * FROM ROWS FROM (
      unnest($4::uuid[]), unnest($5::integer[]), json_array_elements($2), unnest($6::text[]), unnest($7::text[])
    ) AS entry (campaign_id, seq, event, salt, hash)
    WHERE campaign_id IN (TABLE claim)
  )
  SELECT campaign_id AS campaign FROM claim`;

/** Stores a commit in one statement, whole or not at all. False if the log would not take it. */
export async function storeCommit(
  manager: EntityManager,
  { campaign, after, seat, entries, idempotency }: Commit,
): Promise<boolean> {
  const [row] = await manager.query<{ stored: boolean }[]>(
    'SELECT append_commit($1, $2, $3, $4, $5, $6, $7, $8, $9) AS stored',
    [
      campaign,
      after.seq,
      after.hash,
      seat,
      idempotency?.key,
      idempotency?.fingerprint,
      JSON.stringify(entries.map(({ stored }) => stored)),
      arrayOf(entries.map(({ salt }) => salt)),
      arrayOf(entries.map(({ hash }) => hash)),
    ],
  );
  return row?.stored === true;
}

/**
 * Stores commits of different campaigns in one statement, each whole or not at all, and gives the campaigns
 * that took theirs. It throws rather than wait longer than `patienceMs` for another transaction's row.
 */
export async function storeGroup(
  manager: EntityManager,
  commits: readonly Commit[],
  patienceMs: number,
): Promise<Set<string>> {
  const claims = commits.map(({ campaign, after, seat, entries, idempotency }) => ({
    campaign,
    tip: after.seq,
    tip_hash: after.hash,
    last_seq: after.seq + entries.length,
    seat,
    ...idempotency,
  }));
  const entries = commits.flatMap((commit) => commit.entries);
  const claimed = await manager.query<{ campaign: string }[]>(STORE_GROUP, [
    JSON.stringify(claims),
    JSON.stringify(entries.map(({ stored }) => stored)),
    String(patienceMs),
    arrayOf(commits.flatMap(({ campaign, entries }) => entries.map(() => campaign))),
    arrayOf(entries.map(({ event }) => event.seq)),
    arrayOf(entries.map(({ salt }) => salt)),
    arrayOf(entries.map(({ hash }) => hash)),
  ]);
  return new Set(claimed.map(({ campaign }) => campaign));
}

/** Ids, numbers and hex need none of the escaping that the driver would spend its time on. */
function arrayOf(plain: readonly (string | number)[]): string {
  return `{${plain.join()}}`;
}

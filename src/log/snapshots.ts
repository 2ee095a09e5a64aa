import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { emptyState, STATE_VERSION } from '../../machines/campaign/evolve.js';
import type { Position } from '../../machines/core/state.js';
import { Database } from '../platform/database/database.js';
import { LOGGER } from '../platform/logger.js';

export const SNAPSHOT_EVERY = 200;

/** Folded states along the log. They only save time: any of them may be deleted, and is made again. */
@Injectable()
export class Snapshots {
  constructor(
    private readonly database: Database,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** The best place to start folding towards `seq`. */
  async latestBy(campaign: string, seq: number): Promise<Position> {
    const [snapshot] = await this.database.query<Position>(
      `SELECT seq, state FROM snapshots
       WHERE campaign_id = $1 AND state_version = $2 AND seq <= $3 ORDER BY seq DESC LIMIT 1`,
      [campaign, STATE_VERSION, seq],
    );
    return snapshot ?? { seq: 0, state: emptyState };
  }

  /** Keeps the state at the end of a command that began at `firstSeq`, if it passed a round number. */
  async keepIfDue(campaign: string, firstSeq: number, { seq, state }: Position): Promise<void> {
    if (Math.floor((firstSeq - 1) / SNAPSHOT_EVERY) === Math.floor(seq / SNAPSHOT_EVERY)) return;
    try {
      await this.database.query(
        `INSERT INTO snapshots (campaign_id, state_version, seq, state) VALUES ($1, $2, $3, $4)
         ON CONFLICT DO NOTHING`,
        [campaign, STATE_VERSION, seq, JSON.stringify(state)],
      );
    } catch (err) {
      this.logger.warn({ err, campaign, seq }, 'could not keep a snapshot');
    }
  }
}

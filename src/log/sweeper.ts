import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import { exhaustMap, interval, startWith, type Subscription } from 'rxjs';
import { Database } from '../platform/database/database.js';
import { reasonOf } from '../platform/errors.js';
import { LOGGER } from '../platform/logger.js';

/** In events. Other tables' statements get their turn between two pieces. */
export const PIECE = 250;
const LOOK_EVERY_MS = 10 * 60_000;

const REMOVE_PIECE = `
  WITH snapshots_gone AS (DELETE FROM snapshots WHERE campaign_id = $1 AND seq BETWEEN $2 AND $3),
    commands_gone AS (DELETE FROM commands WHERE campaign_id = $1 AND first_seq BETWEEN $2 AND $3)
  DELETE FROM events WHERE campaign_id = $1 AND seq BETWEEN $2 AND $3`;

/**
 * Removes the rows of campaigns that are marked as deleted. The row with the mark goes last, so whatever an
 * instance leaves undone is found by the next that looks.
 */
@Injectable()
export class Sweeper implements OnModuleInit, OnModuleDestroy {
  private looking?: Subscription;

  constructor(
    private readonly database: Database,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    const looks = interval(LOOK_EVERY_MS).pipe(
      startWith(0),
      exhaustMap(() => this.orLater(this.removeAll())),
    );
    this.looking = looks.subscribe();
  }

  onModuleDestroy(): void {
    this.looking?.unsubscribe();
  }

  /** It does not fail, since the campaign is already gone for every reader. */
  sweep(campaign: string): Promise<void> {
    return this.orLater(this.remove(campaign));
  }

  private async removeAll(): Promise<void> {
    const marked = await this.database.query<{ id: string }>(
      'SELECT id FROM campaigns WHERE deleted_at IS NOT NULL',
    );
    for (const { id } of marked) await this.sweep(id);
  }

  private async remove(campaign: string): Promise<void> {
    const [end] = await this.database.query<{ seq: number | null }>(
      'SELECT max(seq) AS seq FROM events WHERE campaign_id = $1',
      [campaign],
    );
    for (let seq = end?.seq ?? 0; seq > 0; seq -= PIECE) {
      if (this.looking?.closed) return;
      await this.database.query(REMOVE_PIECE, [campaign, seq - PIECE + 1, seq]);
    }
    await this.database.query('SELECT erase_campaign($1)', [campaign]);
  }

  private orLater(removal: Promise<void>): Promise<void> {
    return removal.catch((error: unknown) => {
      if (this.looking?.closed) return;
      this.logger.warn({ reason: reasonOf(error) }, "will remove deleted campaigns' rows later");
    });
  }
}

import { Injectable } from '@nestjs/common';
import { Database, DatabaseAway } from '../database/database.js';
import { Metrics } from '../metrics/metrics.js';
import { type Commit, storeCommits } from './commit.js';

/** While one group is with Postgres, the next is decided here. More at once would only make them smaller. */
const GROUPS_AT_ONCE = 2;
const LARGEST_GROUP = 64;
/** A group that waited for a locked row would hold up its members, and the groups behind it. */
const PATIENCE_MS = 100;

interface Member {
  commit: Commit;
  resolve: (stored: boolean | Promise<boolean>) => void;
  reject: (error: unknown) => void;
}

/** Gathers the commits that are ready at one moment into one statement. None is held back to wait for company. */
@Injectable()
export class AppendGroups {
  private readonly waiting: Member[] = [];
  private underWay = 0;

  constructor(
    private readonly database: Database,
    private readonly metrics: Metrics,
  ) {}

  /** False if the log would not take it. */
  store(commit: Commit): Promise<boolean> {
    return new Promise((resolve, reject) => {
      // After the other requests that the event loop has already read.
      if (this.waiting.push({ commit, resolve, reject }) === 1) setImmediate(() => this.sendWaiting());
    });
  }

  private sendWaiting(): void {
    while (this.waiting.length > 0 && this.underWay < GROUPS_AT_ONCE) {
      this.underWay++;
      void this.send(this.waiting.splice(0, LARGEST_GROUP)).then(() => {
        this.underWay--;
        this.sendWaiting();
      });
    }
  }

  private async send(group: readonly Member[]): Promise<void> {
    try {
      const stored = await this.storeAll(
        group.map(({ commit }) => commit),
        PATIENCE_MS,
      );
      for (const { commit, resolve } of group) resolve(stored.has(commit.campaign));
    } catch (error) {
      if (error instanceof DatabaseAway) {
        for (const { reject } of group) reject(error);
        return;
      }
      // Postgres refused the statement and stored nothing. Alone, only the commit at fault fails or waits.
      for (const { commit, resolve } of group) resolve(this.storeAll([commit]).then(({ size }) => size > 0));
    }
  }

  private storeAll(commits: readonly Commit[], patienceMs?: number): Promise<Set<string>> {
    this.metrics.groupSize.observe(commits.length);
    return this.database.use((manager) => storeCommits(manager, commits, patienceMs));
  }
}

import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database, DatabaseAway } from '../platform/database/database.js';
import { codeOf } from '../platform/errors.js';
import { Metrics } from '../platform/metrics.js';
import { type Commit, storeCommit, storeGroup } from './commit.js';

/** While one group is with Postgres, the next is decided here. More at once would only make them smaller. */
const GROUPS_AT_ONCE = 2;
const LARGEST_GROUP = 64;
/** A group that waited for a locked row would hold up its members, and the groups behind it. */
const PATIENCE_MS = 100;
/** The SQLSTATE with which Citus refuses a statement that it can't route. */
const NOT_SUPPORTED = '0A000';

interface Member {
  commit: Commit;
  resolve: (stored: boolean | Promise<boolean>) => void;
  reject: (error: unknown) => void;
}

/** Gathers the commits that are ready at one moment into one statement. None is held back to wait for company. */
@Injectable()
export class AppendGroups implements OnModuleInit {
  private readonly waiting: Member[] = [];
  private underWay = 0;
  /** Citus takes no statement that writes to several campaigns. */
  private distributed = false;

  constructor(
    private readonly database: Database,
    private readonly metrics: Metrics,
  ) {}

  async onModuleInit(): Promise<void> {
    this.distributed = await this.database.isDistributed();
  }

  /** False if the log would not take it. */
  store(commit: Commit): Promise<boolean> {
    if (this.distributed) return this.storeAlone(commit);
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
      const stored = await this.storeTogether(group.map(({ commit }) => commit));
      for (const { commit, resolve } of group) resolve(stored.has(commit.campaign));
    } catch (error) {
      if (error instanceof DatabaseAway) {
        for (const { reject } of group) reject(error);
        return;
      }
      // Postgres refused the statement and stored nothing. Alone, only the commit at fault fails or waits.
      for (const { commit, resolve } of group) resolve(this.storeAlone(commit));
      // The tables may have been distributed while this instance was running.
      if (codeOf(error) === NOT_SUPPORTED) this.distributed = true;
    }
  }

  private storeTogether(commits: readonly Commit[]): Promise<Set<string>> {
    this.metrics.groupSize.observe(commits.length);
    return this.database.use((manager) => storeGroup(manager, commits, PATIENCE_MS));
  }

  private storeAlone(commit: Commit): Promise<boolean> {
    this.metrics.groupSize.observe(1);
    return this.database.use((manager) => storeCommit(manager, commit));
  }
}

import pg, { type ClientConfig } from 'pg';
import {
  type DataSource,
  type EntityManager,
  QueryFailedError,
  QueryRunnerAlreadyReleasedError,
} from 'typeorm';
import { reasonOf } from '../server/cannot-start.js';
import type { Watch } from './watch.js';

/** Postgres could not be reached, or could not serve. A write that ends so may have been committed. */
export class DatabaseAway extends Error {
  constructor(cause: unknown) {
    super(reasonOf(cause), { cause });
  }
}

/** SQLSTATEs of the moment, not of the query: connection, rollback, resources, shutdown, disk, read-only. */
const PASSING_FAULT = /^(08|40|53|57|58|25006)/;

/** A transaction whose instance was cut off would hold its campaign's next seq until TCP gave up. */
const END_IF_STRANDED = `SET LOCAL idle_in_transaction_session_timeout = '5s'`;

/** Postgres, embedded or on a server. Both run the same SQL. */
export class Database {
  constructor(
    private readonly source: DataSource,
    /** Where the data is, in words that are safe to print. */
    readonly title: string,
    private readonly afterClose?: () => Promise<void>,
    /** How to reach it, if it is a server that other instances may share. */
    readonly server?: ClientConfig,
    private readonly watch?: Watch,
  ) {}

  query<Row>(sql: string, parameters: unknown[] = []): Promise<Row[]> {
    return this.use((manager) => manager.query<Row[]>(sql, parameters));
  }

  transaction<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    return this.use((manager) =>
      manager.transaction(async (within) => {
        if (this.server) await within.query(END_IF_STRANDED);
        return work(within);
      }),
    );
  }

  /** Lends a connection. Embedded Postgres has only one, so `work` must not ask for another. */
  async use<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    this.refuseIfAway();
    return this.watch ? this.watch.over(() => this.lend(work)) : this.lend(work);
  }

  async close(): Promise<void> {
    this.watch?.close();
    await this.source.destroy();
    await this.afterClose?.();
  }

  private async lend<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    const runner = this.source.createQueryRunner();
    const connection: unknown = await runner.connect().catch((error: unknown) => {
      throw new DatabaseAway(error);
    });
    try {
      // A pooler gives connections whether or not it has a server.
      this.refuseIfAway();
      return await work(runner.manager);
    } catch (error) {
      if (!isOutage(error)) throw error;
      // After a time-out the query is still on the wire, and would hold up the connection's next user.
      if (connection instanceof pg.Client) void connection.end();
      throw new DatabaseAway(error);
    } finally {
      await runner.release();
    }
  }

  private refuseIfAway(): void {
    if (this.watch?.away) throw new DatabaseAway(this.watch.away);
  }
}

function isOutage(error: unknown): boolean {
  if (!(error instanceof QueryFailedError)) return error instanceof QueryRunnerAlreadyReleasedError;
  const cause: unknown = error.driverError;
  return !(cause instanceof pg.DatabaseError) || PASSING_FAULT.test(cause.code ?? '');
}

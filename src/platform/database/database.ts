import pg, { type ClientConfig } from 'pg';
import {
  type DataSource,
  type EntityManager,
  QueryFailedError,
  QueryRunnerAlreadyReleasedError,
} from 'typeorm';
import { reasonOf } from '../errors.js';
import { isDistributed } from './citus.js';
import type { Watchdog } from './watchdog.js';

/** Postgres could not be reached, or could not serve. A write that ends so may have been committed. */
export class DatabaseAway extends Error {
  constructor(cause: unknown) {
    super(reasonOf(cause), { cause });
  }
}

/** SQLSTATEs of the moment, not of the query: connection, rollback, resources, shutdown, disk, read-only. */
const PASSING_FAULT = /^(08|40|53|57|58|25006)/;

/** Postgres, embedded or on a server. Both run the same SQL. */
export class Database {
  constructor(
    private readonly source: DataSource,
    /** Where the data is, in words that are safe to print. */
    readonly title: string,
    /** Closes the source, and whatever runs beside it. */
    private readonly shutDown: () => Promise<void> = () => source.destroy(),
    /** How to reach it, if it is a server that other instances may share. */
    readonly server?: ClientConfig,
    private readonly watchdog?: Watchdog,
  ) {}

  query<Row>(sql: string, parameters: unknown[] = []): Promise<Row[]> {
    return this.use((manager) => manager.query<Row[]>(sql, parameters));
  }

  transaction<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    return this.use((manager) => manager.transaction(work));
  }

  /** Lends a connection. Embedded Postgres has only one, so `work` must not ask for another. */
  async use<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    this.refuseIfAway();
    return this.watchdog ? this.watchdog.over(() => this.lend(work)) : this.lend(work);
  }

  /** Whether Citus has spread the tables, so that a statement may write to only one campaign. */
  isDistributed(): Promise<boolean> {
    return this.use(isDistributed);
  }

  async close(): Promise<void> {
    this.watchdog?.close();
    await this.shutDown();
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
      // After the client's own time-out the query is still on the wire, and would hold up the connection's next user.
      if (connection instanceof pg.Client) void connection.end();
      throw new DatabaseAway(error);
    } finally {
      await runner.release();
    }
  }

  private refuseIfAway(): void {
    if (this.watchdog?.away) throw new DatabaseAway(this.watchdog.away);
  }
}

function isOutage(error: unknown): boolean {
  if (!(error instanceof QueryFailedError)) return error instanceof QueryRunnerAlreadyReleasedError;
  const cause: unknown = error.driverError;
  return !(cause instanceof pg.DatabaseError) || PASSING_FAULT.test(cause.code ?? '');
}

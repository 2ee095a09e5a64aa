import pg, { type ClientConfig, type PoolConfig, type QueryResult } from 'pg';

/** A transaction whose instance was cut off would hold its campaign's next seq until TCP gave up. */
const STRANDED_MS = 5000;
/** How much longer than Postgres the client waits, in case Postgres's refusal never arrives. */
const GRACE_MS = 2000;

/** The others, such as ROLLBACK, can't follow another statement in every state of a transaction. */
const READS_OR_WRITES = /^\s*(SELECT|WITH|INSERT|UPDATE|DELETE)\b/i;

/**
 * Options for a pool whose statements Postgres itself ends after `limitMs`. A pooler refuses that setting
 * as a start-up parameter, and loses it as a session's. So it goes ahead of each statement, in the same
 * round trip and the same transaction, and is undone with that transaction.
 */
export function limitedTo(limitMs: number): PoolConfig {
  const limits = `SELECT WHERE set_config('statement_timeout', '${limitMs}', true)
    || set_config('idle_in_transaction_session_timeout', '${STRANDED_MS}', true) IS NULL`;

  class LimitedClient extends pg.Client {
    constructor(config?: ClientConfig) {
      super(config);
      // Not an override, which would have to take all of pg's forms of the call. TypeORM uses only this one.
      Object.assign(this, { query: this.limitedQuery.bind(this) });
    }

    private limitedQuery(text: string, values?: unknown[]): Promise<QueryResult | undefined> {
      if (!READS_OR_WRITES.test(text)) return super.query(text, values);
      return new Promise((resolve, reject) => {
        const config = { text, values, queryMode: 'extended' };
        const query = new pg.Query(config, (error, results) =>
          error ? reject(error) : resolve([results].flat().at(-1)),
        );
        super.query(precededBy(limits, query));
      });
    }
  }
  return { Client: LimitedClient, query_timeout: limitMs + GRACE_MS };
}

/** With no Sync between them, Postgres runs both in one transaction, and a pooler keeps them together. */
function precededBy(text: string, query: pg.Query): pg.Query {
  const submit = query.submit.bind(query);
  query.submit = (connection) => {
    connection.stream.cork();
    connection.parse({ name: '', text, types: [] }, true);
    connection.bind({}, true);
    connection.execute({}, true);
    submit(connection);
    connection.stream.uncork();
  };
  return query;
}

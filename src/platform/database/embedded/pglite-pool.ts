import { Duplex } from 'node:stream';
import { type PGlite, protocol } from '@electric-sql/pglite';
import type { PoolConfig } from 'pg';

/** Lets `pg` talk to PGlite as to a server, so that both run the same code. PGlite has one connection. */
export function poolOver(postgres: PGlite): PoolConfig {
  return {
    stream: () => new PGliteSocket(postgres),
    user: 'postgres',
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
  };
}

class PGliteSocket extends Duplex {
  constructor(private readonly postgres: PGlite) {
    super();
  }

  connect(): void {
    // Every connection is the same session, and the last one may have ended inside a transaction.
    this.postgres.execProtocolRawSync(protocol.serialize.query('ROLLBACK'));
    setImmediate(() => this.emit('connect'));
  }

  setNoDelay(): void {
    // There is no network to tune.
  }

  ref(): void {
    // Nor is there a handle to keep the process alive.
  }

  override _read(): void {
    // Postgres speaks only when spoken to.
  }

  override _writev(messages: { chunk: Buffer }[], done: (error?: Error) => void): void {
    // PGlite blocks while it works. Waiting a turn lets timers and other requests in between queries.
    setImmediate(() => {
      try {
        this.push(
          Buffer.from(this.postgres.execProtocolRawSync(Buffer.concat(messages.map(({ chunk }) => chunk)))),
        );
        done();
      } catch (cause) {
        done(new Error('Embedded Postgres failed', { cause }));
      }
    });
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }
}

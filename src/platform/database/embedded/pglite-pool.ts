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
    this.exchange(protocol.serialize.query('ROLLBACK')).then(
      () => setImmediate(() => this.emit('connect')),
      (cause: unknown) => this.destroy(failure(cause)),
    );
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
      this.exchange(Buffer.concat(messages.map(({ chunk }) => chunk))).then(
        (reply) => {
          this.push(reply);
          done();
        },
        (cause: unknown) => done(failure(cause)),
      );
    });
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  /** PGlite's other raw calls also parse each reply, and keep what they parsed for ever. */
  private async exchange(request: Uint8Array): Promise<Buffer> {
    const pieces: Buffer[] = [];
    await this.postgres.execProtocolRawStream(request, {
      syncToFs: false,
      // A copy, since Postgres writes its next piece over these bytes.
      onRawData: (bytes) => pieces.push(Buffer.from(bytes)),
    });
    return Buffer.concat(pieces);
  }
}

const failure = (cause: unknown): Error => new Error('Embedded Postgres failed', { cause });

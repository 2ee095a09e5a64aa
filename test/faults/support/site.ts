import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Instance } from './instance.js';
import { PgBouncer } from './pgbouncer.js';
import { databaseAt, Postgres } from './postgres.js';
import { Relay } from './relay.js';
import { until } from './until.js';

export const ROUTES = ['directly', 'through PgBouncer'] as const;

/** Instances -> PgBouncer, on that route -> the relay -> Postgres. */
export class ServerSite {
  readonly postgres = new Postgres();
  readonly relay = new Relay();
  readonly pooler?: PgBouncer;
  readonly instances: Instance[] = [];

  constructor(route: (typeof ROUTES)[number]) {
    if (route === 'through PgBouncer') this.pooler = new PgBouncer();
  }

  /** The migrations' lock is held until every instance wants it, so they all meet the empty database. */
  async open(instances: number, settings: Record<string, string> = {}) {
    await this.postgres.create();
    await this.relay.start(this.postgres.port);
    await this.pooler?.start(this.relay.port);
    const DATABASE_URL = databaseAt((this.pooler ?? this.relay).port);
    this.instances.push(
      ...Array.from({ length: instances }, () => new Instance({ DATABASE_URL, ...settings })),
    );

    await this.postgres.session(async (client) => {
      const count = async (rows: string) => (await client.query(`SELECT FROM ${rows}`)).rowCount;
      const release = async () => {
        await until(
          'all wait to migrate',
          async () => (await count('pg_locks WHERE NOT granted')) === instances,
        );
        if (await count(`pg_tables WHERE schemaname = 'public'`))
          throw new Error('The database is not empty.');
        await client.query('SELECT pg_advisory_unlock_all()');
      };
      await client.query(`SELECT pg_advisory_lock(hashtext('tablelog migrations'))`);
      await Promise.all([release(), ...this.instances.map((instance) => instance.start())]);
    });
  }

  async close() {
    await Promise.all(this.instances.map((instance) => instance.kill()));
    await this.pooler?.remove();
    this.relay.close();
    await this.postgres.remove();
  }
}

export class EmbeddedSite {
  private readonly folder = mkdtempSync(join(tmpdir(), 'tablelog-faults-'));
  readonly instances = [new Instance({ TABLELOG_DATA: this.folder })];

  open() {
    return this.instances[0].start();
  }

  async close() {
    await this.instances[0].kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

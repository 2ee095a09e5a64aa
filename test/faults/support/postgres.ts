import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { Daemon, freePort, unprivilegedHome } from './daemon.js';
import { until } from './until.js';

const DEBIAN = '/usr/lib/postgresql';
const SHUTDOWNS = { fast: 'SIGINT', immediate: 'SIGQUIT' } as const;
export type Shutdown = keyof typeof SHUTDOWNS;

export const PASSWORD = randomUUID();
export const databaseAt = (port: number) => `postgres://tablelog:${PASSWORD}@127.0.0.1:${port}/postgres`;

/** Debian's newest, or else the one on the PATH. */
function program(name: string) {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(DEBIAN, version, 'bin', name)).find(existsSync) ?? name;
}

/** A throwaway cluster on loopback. */
export class Postgres {
  port = 0;
  daemon?: Daemon;
  readonly home = unprivilegedHome();

  async create() {
    writeFileSync(join(this.home.cwd, 'password'), PASSWORD, { mode: 0o644 });
    const options = '-D data -U tablelog --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync';
    execFileSync(program('initdb'), options.split(' '), this.home);
    this.port = await freePort();
    await this.start();
  }

  async start(...settings: string[]) {
    const options = ['-D', 'data', '-h', '127.0.0.1', '-p', String(this.port), '-k', ''];
    options.push(...settings.flatMap((setting) => ['-c', setting]));
    const daemon = (this.daemon = new Daemon(program('postgres'), options, this.home));
    await until('Postgres is up', () => daemon.hasSaid('ready to accept connections'));
  }

  async stop(mode: Shutdown) {
    await this.daemon?.stop(SHUTDOWNS[mode]);
  }

  /** Lends a connection that passes no relay or pooler. */
  async session<T>(work: (client: pg.Client) => Promise<T>) {
    const client = new pg.Client(databaseAt(this.port));
    await client.connect();
    return work(client).finally(() => client.end());
  }

  async remove() {
    await this.stop('immediate');
    rmSync(this.home.cwd, { recursive: true, force: true });
  }
}

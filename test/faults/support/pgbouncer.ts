import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Daemon, freePort, unprivilegedHome } from './daemon.js';
import { PASSWORD } from './postgres.js';
import { until } from './until.js';

// Fewer server connections than the instances hold, so that they really are shared.
const settings = (port: number, serverPort: number) => `
[databases]
postgres = host=127.0.0.1 port=${serverPort}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 8
server_login_retry = 1
`;

/** A throwaway PgBouncer on loopback, in transaction mode. */
export class PgBouncer {
  port = 0;
  private daemon?: Daemon;
  private readonly home = unprivilegedHome();

  async start(serverPort: number) {
    this.port = await freePort();
    writeFileSync(join(this.home.cwd, 'users'), `"tablelog" "${PASSWORD}"\n`);
    writeFileSync(join(this.home.cwd, 'pgbouncer.ini'), settings(this.port, serverPort));
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    const daemon = (this.daemon = new Daemon('pgbouncer', ['pgbouncer.ini'], { ...this.home, env }));
    await until('PgBouncer is up', () => daemon.hasSaid('process up'));
  }

  async remove() {
    await this.daemon?.stop('SIGKILL');
    rmSync(this.home.cwd, { recursive: true, force: true });
  }
}

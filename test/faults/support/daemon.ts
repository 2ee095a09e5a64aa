import { execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const KEPT_CHARACTERS = 1_000_000;

/** A child process, and the end of what it has printed. */
export class Daemon {
  output = '';
  running = true;
  private readonly child;
  private readonly ended;

  constructor(program: string, args: string[], options: SpawnOptions) {
    this.child = spawn(program, args, options);
    const keep = (text: unknown) => void (this.output = (this.output + text).slice(-KEPT_CHARACTERS));
    this.child.on('error', keep);
    this.child.stdout!.on('data', keep);
    this.child.stderr!.on('data', keep);
    this.ended = new Promise((resolve) => this.child.on('close', (_code, signal) => resolve(signal)));
    void this.ended.then(() => (this.running = false));
  }

  /** Throws if it has ended without saying so. */
  hasSaid(words: string) {
    if (this.output.includes(words)) return true;
    if (!this.running) throw new Error(`${this.child.spawnfile} ended:\n${this.output}`);
    return false;
  }

  /** Gives the signal that it died of, if it did not handle it. */
  stop(signal: NodeJS.Signals) {
    this.child.kill(signal);
    return this.ended;
  }
}

/** A scratch folder, and the user to run in it: Postgres and PgBouncer refuse to run as root. */
export function unprivilegedHome() {
  const cwd = mkdtempSync(join(tmpdir(), 'tablelog-faults-'));
  if (process.getuid!() !== 0) return { cwd };
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres']).toString()));
  chownSync(cwd, uid, gid);
  return { cwd, uid, gid };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

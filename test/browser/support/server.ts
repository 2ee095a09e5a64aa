import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    server: { url: string; adminKey: string };
  }
}

/** One built server for all the browser tests, unless TABLELOG_URL and TABLELOG_ADMIN_KEY name a running one. */
export default async function setup(project: TestProject) {
  const { TABLELOG_URL: url, TABLELOG_ADMIN_KEY: adminKey } = process.env;
  if (url && adminKey) return project.provide('server', { url, adminKey });

  const folder = mkdtempSync(join(tmpdir(), 'tablelog-browser-'));
  const { info, stop } = await serve({ TABLELOG_DATA: folder });
  project.provide('server', info);

  return async () => {
    await stop();
    rmSync(folder, { recursive: true });
  };
}

/** The built server, on a free port. */
export async function serve(settings: Record<string, string>) {
  const server = spawn(process.execPath, ['dist/src/cli/main.js', 'serve', '--json'], {
    env: { PORT: '0', TABLELOG_LOG: 'error', ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'close');
  const [ready] = await Promise.race([once(server.stdout, 'data'), ended]);
  if (server.exitCode !== null) throw new Error('The server did not start.');
  const info: { url: string; adminKey: string; storage: string } = JSON.parse(ready);
  async function stop() {
    server.kill();
    await ended;
  }
  return { info, stop };
}

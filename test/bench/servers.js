// Tablelog and its peers, each as a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Pool } from 'undici';

/** The build that is measured. */
export const built = (path) => pathToFileURL(resolve(process.env.TABLELOG_BUILD ?? 'dist', path));

const probe = new URL('cpu-probe.js', import.meta.url).href;
const adminKey = 'the-admin-key-of-the-benchmark';

/** Gives `use` a running server, and stops it afterwards. Each prints its `url` as JSON when it is ready. */
async function withServer(args, settings, use) {
  const env = { ...process.env, PORT: '0', TABLELOG_ADMIN_KEY: adminKey, TABLELOG_LOG: 'warn', ...settings };
  const child = spawn(process.execPath, ['--import', probe, ...args], {
    env,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const ended = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
  if (child.exitCode !== null) throw new Error(`${args[0]} did not start.`);

  const { url } = JSON.parse(line);
  const pool = new Pool(url);
  async function open(method, path, token, json, headers) {
    const { statusCode, body } = await pool.request({
      method,
      path,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...headers },
      body: json && JSON.stringify(json),
    });
    if (statusCode >= 300) throw new Error(`${path} ${JSON.stringify(json)}: ${await body.text()}`);
    return body;
  }
  const post = async (...request) => (await open('POST', ...request)).json();
  const get = (path, token = adminKey) => open('GET', path, token);
  /** Of all its threads, so far. A busy machine disturbs it less than it does the clock. */
  async function cpuMs() {
    child.send('cpu');
    const [{ user, system }] = await once(child, 'message');
    return (user + system) / 1000;
  }
  try {
    return await use({ url, adminKey, pid: child.pid, post, get, cpuMs });
  } finally {
    await pool.destroy();
    child.kill();
    await ended;
  }
}

/** The rate limit is counted, but set out of reach. */
export const withTablelog = (settings, use) =>
  withServer(
    [fileURLToPath(built('src/cli/main.js')), 'serve', '--json'],
    { TABLELOG_RATE_LIMIT: '1000000', ...settings },
    use,
  );

export const withPeer = (name, settings, use) =>
  withServer([fileURLToPath(new URL(`peers/${name}.js`, import.meta.url))], settings, use);

import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { CannotStart } from '../platform/cannot-start.js';
import { welcomeOf } from '../server/welcome.js';

const SETTINGS = `
Settings, from the environment:
  HOST, PORT                 where to listen (default: 127.0.0.1, 4280)
  DATABASE_URL               a Postgres server (default: embedded Postgres)
  TABLELOG_DATA              the embedded database's folder (default: ./.tablelog)
  TABLELOG_ADMIN_KEY         may create, list, import and delete campaigns (default: made at first start)
  TABLELOG_RATE_LIMIT        requests a second for each token; 0 is off (default: 200)
  TABLELOG_CORS_ORIGINS      origins whose pages may call the API, with commas between (default: none)
  TABLELOG_WEBHOOK_ALLOW     private hosts that webhooks may reach, with commas between (default: none)
  TABLELOG_TRUST_PROXY       addresses or ranges of proxies whose X-Forwarded-For is believed (default: none)
  TABLELOG_ANALYSIS_THREADS  threads for diagrams, odds and simulations (default: 1)
  TABLELOG_MAX_CACHED        campaigns whose state is kept in memory (default: 1000)
  TABLELOG_MAX_PENDING       requests in hand, past which more get 503 (default: 2000)
  TABLELOG_MAX_STREAMS       open streams, past which more get 503 (default: 10000)
  TABLELOG_MAX_HELD_MB       unanswered bodies and unsent replies (default: 64, or an eighth of the heap)
  TABLELOG_LOG               debug, info, warn, error or silent (default: info)`;

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the HTTP API and the console')
    .option('--json', 'once ready, print one line of JSON: url, storage, and adminKey unless it was set')
    .addHelpText('after', SETTINGS)
    .action(serve);
}

async function serve({ json }: { json?: boolean }): Promise<void> {
  // A signal during start-up waits for it, so that the database is closed and not cut off.
  const stopRequested = nextStopSignal();

  // Left alone, V8 lets the garbage of evicted campaigns grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=50');

  // Loaded here, so that the other commands do not wait for Nest and Postgres.
  const { settingsOf } = await import('../server/settings.js');
  const { startServer } = await import('../server/start-server.js');
  try {
    const server = await startServer(settingsOf(process.env));
    console.log(json ? JSON.stringify(server.info) : welcomeOf(server.info));
    await stopRequested;
    await server.stop();
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    console.error(`tablelog: ${error.message}`);
    process.exitCode = 1;
  }
}

/** The handlers stay on: Ctrl-C under `npm start` arrives twice, from the terminal and from npm. */
function nextStopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

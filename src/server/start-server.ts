import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { keptAdminKey } from '../http/access/admin-key.js';
import { openEmbedded } from '../platform/database/embedded/open-embedded.js';
import { connectToServer } from '../platform/database/postgres-server.js';
import { Metrics } from '../platform/metrics.js';
import { Outbound } from '../platform/outbound.js';
import { CannotStart } from '../platform/cannot-start.js';
import { codeOf, reasonOf } from '../platform/errors.js';
import { createApp } from './create-app.js';
import { createLogger } from '../platform/logger.js';
import type { Settings } from './settings.js';
import type { ServerInfo } from './welcome.js';

const GRACE_MS = 8000;

export interface RunningServer {
  url: string;
  info: ServerInfo;
  /** Finishes the requests in hand, then closes the database. */
  stop: () => Promise<void>;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const logger = createLogger(settings.logLevel);
  const database = settings.databaseUrl
    ? await connectToServer(settings.databaseUrl, logger)
    : await openEmbedded(settings.dataFolder, logger);

  try {
    const adminKey = settings.adminKey ?? (await keptAdminKey(database));
    const { analysisThreads, capacity } = settings;
    const metrics = new Metrics().withProcess();
    const outbound = new Outbound(settings.webhookAllow);
    const app = await createApp(
      { database, adminKey, logger, analysisThreads, capacity, metrics, outbound },
      settings,
    );
    const url = await listen(app, settings);
    return {
      url,
      info: { url, storage: database.title, adminKey: settings.adminKey ? undefined : adminKey },
      stop: async () => {
        const impatience = setTimeout(() => app.getHttpServer().closeAllConnections(), GRACE_MS);
        await app.close();
        clearTimeout(impatience);
        await database.close();
        logger.info('stopped');
      },
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function listen(app: NestFastifyApplication, { host, port }: Settings): Promise<string> {
  try {
    await app.listen(port, host);
    return await app.getUrl();
  } catch (error) {
    await app.close();
    throw new CannotStart(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is taken on ${host}. Stop what is using it, or set PORT to another.`
        : `Can't listen on ${host}, port ${port} (${reasonOf(error)}). Check HOST and PORT.`,
    );
  }
}

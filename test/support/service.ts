import { afterAll, afterEach, vi } from 'vitest';
import { type Capacity, USUAL_CAPACITY } from '../../src/platform/capacity.js';
import { type HttpOptions, createApp } from '../../src/server/create-app.js';
import { createLogger } from '../../src/platform/logger.js';
import { ADMIN_KEY } from './api.js';
import { sharedDatabase } from './database.js';

/** An instance of the service on a free port, with caches of its own, until the file's tests are done. */
export async function startService(admission?: HttpOptions, limits?: Partial<Capacity>) {
  const capacity = { ...USUAL_CAPACITY, ...limits };
  const logs: string[] = [];
  const database = await sharedDatabase();
  const logger = createLogger('debug', { write: (line) => logs.push(line) });
  const app = await createApp({ database, adminKey: ADMIN_KEY, logger, capacity }, admission);
  await app.listen(0, '127.0.0.1');

  afterEach(() => vi.restoreAllMocks());
  afterAll(() => app.close());
  return { url: await app.getUrl(), app, database, logs };
}

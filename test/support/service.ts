import { isIP } from 'node:net';
import { afterAll, afterEach, vi } from 'vitest';
import { Courier } from '../../src/api/webhooks/courier.js';
import { Outbound } from '../../src/platform/outbound.js';
import { type Capacity, USUAL_CAPACITY } from '../../src/platform/capacity.js';
import { type HttpOptions, createApp } from '../../src/server/create-app.js';
import { createLogger } from '../../src/platform/logger.js';
import { ADMIN_KEY } from './api.js';
import { sharedDatabase } from './database.js';

/** It has no DNS but these names, and it sends only to the hosts that are allowed, so no test can leave the machine. */
export class LocalOutbound extends Outbound {
  constructor(
    private readonly reachable: string[] = [],
    readonly names: Record<string, string[]> = { localhost: ['127.0.0.1'] },
  ) {
    super(reachable, async (host) => {
      if (!Object.hasOwn(names, host)) throw new Error(`getaddrinfo ENOTFOUND ${host}`);
      return names[host]!.map((address) => ({ address, family: isIP(address) }));
    });
  }

  override async post(...request: Parameters<Outbound['post']>) {
    await this.addressesOf(request[0]);
    if (!this.reachable.includes(request[0].hostname)) throw new Error('The tests send nothing there.');
    return super.post(...request);
  }
}

/**
 * An instance of the service on a free port, with caches of its own, until the file's tests are done. It delivers
 * webhooks only if it is given a way out.
 */
export async function startService(
  admission?: HttpOptions,
  limits?: Partial<Capacity>,
  outbound?: LocalOutbound,
) {
  const capacity = { ...USUAL_CAPACITY, ...limits };
  const logs: string[] = [];
  const database = await sharedDatabase();
  const logger = createLogger('debug', { write: (line) => logs.push(line) });
  const app = await createApp(
    { database, adminKey: ADMIN_KEY, logger, capacity, outbound: outbound ?? new LocalOutbound() },
    admission,
  );
  if (!outbound) await app.get(Courier).onModuleDestroy();
  await app.listen(0, '127.0.0.1');

  afterEach(() => vi.restoreAllMocks());
  afterAll(async () => {
    await app.close();
    await database.query('DELETE FROM webhooks');
  });
  return { url: await app.getUrl(), app, database, logs };
}

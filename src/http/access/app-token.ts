import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Database } from '../../platform/database/database.js';
import { AppRow } from '../../platform/database/rows.js';
import { APP_PREFIX, bearerIn, tokenHashOf } from './token.js';

const apps = new WeakMap<FastifyRequest, string>();

/** The app whose token the request has, if it has one. */
export const appOf = (request: FastifyRequest): string | undefined => apps.get(request);

export async function appHolding(database: Database, tokenHash: string): Promise<string | undefined> {
  return (
    await database.use((manager) => manager.findOne(AppRow, { select: { id: true }, where: { tokenHash } }))
  )?.id;
}

/** No event tells a campaign that an app's token has ended, so the database is asked for each request. */
export function recogniseApps(fastify: FastifyInstance, database: Database): void {
  fastify.addHook('preHandler', (request, _reply, done) => {
    const token = bearerIn(request);
    if (!token?.startsWith(APP_PREFIX)) {
      done();
      return;
    }
    appHolding(database, tokenHashOf(token)).then((app) => {
      if (app) apps.set(request, app);
      done();
    }, done);
  });
}

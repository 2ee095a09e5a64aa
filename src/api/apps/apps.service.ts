import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { v7 as timeOrderedUuid, validate as isUuid } from 'uuid';
import { type Conditions, keyReused, tokenGone } from '../../http/access/conditions.js';
import type { Grant } from '../../http/access/new-seat.js';
import { APP_PREFIX, tokenHashOf } from '../../http/access/token.js';
import { newSecret } from '../../log/dice/chance.js';
import { Database } from '../../platform/database/database.js';
import { AppRow, WebhookRow } from '../../platform/database/rows.js';
import { Problem } from '../../platform/problem.js';

@Injectable()
export class AppsService {
  constructor(private readonly database: Database) {}

  create(name: string, conditions: Conditions): Promise<Grant> {
    const key = conditions.idempotencyOf(name)?.key;
    const tokenOf = (secret: Buffer): string => conditions.tokenFor('create', secret, APP_PREFIX);
    const [id, secret] = [timeOrderedUuid(), newSecret()];
    const token = tokenOf(secret);
    return this.database.use(async (manager) => {
      const row = { id, name, secret, tokenHash: tokenHashOf(token), key };
      await manager.createQueryBuilder().insert().into(AppRow).values(row).orIgnore().execute();
      if (key === undefined) return { id, token };

      const first = await manager.findOneBy(AppRow, { key });
      if (first?.name !== name) throw keyReused();
      if (first.tokenHash !== tokenHashOf(tokenOf(first.secret))) throw tokenGone(first.id);
      return { id: first.id, token: tokenOf(first.secret) };
    });
  }

  list(): Promise<AppRow[]> {
    return this.database.use((manager) => manager.find(AppRow, { order: { id: 'ASC' } }));
  }

  replaceToken(id: string, conditions: Conditions): Promise<Grant> {
    return this.database.transaction(async (manager) => {
      const app = await lockApp(manager, id);
      const token = conditions.tokenFor('replace', app.secret, APP_PREFIX);
      const tokenHash = tokenHashOf(token);
      if (app.endedHashes.includes(tokenHash)) throw tokenGone(app.id);
      if (tokenHash !== app.tokenHash)
        await manager.update(AppRow, { id }, { tokenHash, endedHashes: [...app.endedHashes, app.tokenHash] });
      return { id: app.id, token };
    });
  }

  remove(id: string): Promise<void> {
    return this.database.transaction(async (manager) => {
      const app = await lockApp(manager, id);
      await manager.delete(WebhookRow, { madeBy: app.id });
      await manager.remove(app);
    });
  }
}

async function lockApp(manager: EntityManager, id: string): Promise<AppRow> {
  const app =
    isUuid(id) && (await manager.findOne(AppRow, { where: { id }, lock: { mode: 'pessimistic_write' } }));
  if (!app) throw new Problem('not-found', 'There is no such app. GET /v1/apps lists them.');
  return app;
}

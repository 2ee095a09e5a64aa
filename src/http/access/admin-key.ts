import type { Database } from '../../platform/database/database.js';
import { AdminKeyRow } from '../../platform/database/rows.js';
import { newToken } from './token.js';

export const ADMIN_KEY = Symbol('admin key');

/** The key that the first start made. It is kept as it is, because every start shows it. */
export function keptAdminKey(database: Database): Promise<string> {
  return database.use(async (manager) => {
    await manager
      .createQueryBuilder()
      .insert()
      .into(AdminKeyRow)
      .values({ key: newToken() })
      .orIgnore()
      .execute();
    return (await manager.findOneByOrFail(AdminKeyRow, {})).key;
  });
}

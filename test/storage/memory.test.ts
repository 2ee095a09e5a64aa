import { expect, it } from 'vitest';
import { sharedDatabase } from '../support/database.js';
import { collectGarbage } from '../support/garbage.js';

const MIB = 2 ** 20;

function heapInUse() {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

it('keeps no reply of the database once it has been read', async () => {
  const database = await sharedDatabase();
  const readMebibyte = () =>
    database.use((manager) =>
      manager.query(`SELECT repeat('x', 1024) AS text FROM generate_series(1, 1024)`),
    );
  expect(await readMebibyte()).toHaveLength(1024);

  const before = heapInUse();
  for (let read = 0; read < 50; read++) await readMebibyte();
  expect(heapInUse() - before).toBeLessThan(10 * MIB);
});

import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { CannotStart } from '../../cannot-start.js';

/**
 * Two processes on one folder would lose data without a word. The lock is the kernel's, so a crash
 * releases it. Gives the function that unlocks.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  // Loaded only here, since it is native code and is not built for every platform.
  const { tryLock } = await import('fs-native-extensions').catch(() => {
    throw new CannotStart(
      "The embedded database can't lock its folder here, because the addon fs-native-extensions does not load. " +
        'On Linux it needs glibc, which Alpine lacks. Set DATABASE_URL to use a Postgres server.',
    );
  });

  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Windows locks no file that is open only for appending.
  const descriptor = openSync(join(folder, 'lock'), 'a+');
  if (tryLock(descriptor)) return () => closeSync(descriptor);

  closeSync(descriptor);
  throw new CannotStart(
    `Another Tablelog is using ${folder}. Stop it, or set TABLELOG_DATA to another folder.`,
  );
}

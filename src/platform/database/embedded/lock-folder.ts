import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { CannotStart } from '../../server/cannot-start.js';

/**
 * Two processes on one folder would lose data without a word. The lock is the kernel's, so a crash
 * releases it. Gives the function that unlocks.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const descriptor = openSync(join(folder, 'lock'), 'a');
  if (tryLock(descriptor)) return () => closeSync(descriptor);

  closeSync(descriptor);
  throw new CannotStart(
    `Another Tablelog is using ${folder}. Stop it, or set TABLELOG_DATA to another folder.`,
  );
}

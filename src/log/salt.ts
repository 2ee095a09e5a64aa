import { randomFillSync } from 'node:crypto';

const SALT_BYTES = 16;

/** Drawn many at a time: the call costs far more than the bytes. */
const supply = Buffer.alloc(256 * SALT_BYTES);
let used = supply.length;

export function newSalt(): string {
  if (used === supply.length) {
    randomFillSync(supply);
    used = 0;
  }
  return supply.toString('hex', used, (used += SALT_BYTES));
}

/** It fixes the order of faults and the clients' choices. Timing and the server's dice still vary. */
export function seedOr(fallback: number) {
  const seed = Number(process.env.SEED || fallback);
  if (!Number.isSafeInteger(seed)) throw new Error('SEED: must be a whole number.');
  return seed;
}

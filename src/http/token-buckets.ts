import { LRUCache } from 'lru-cache';

const BURST_SECONDS = 2;
/** Whoever is forgotten starts with a full bucket, so a flood of new keys shuts nobody out. */
const MOST_KEYS = 20_000;

interface Bucket {
  left: number;
  atMs: number;
}

/** A token bucket for each key. */
export class TokenBuckets {
  private readonly buckets = new LRUCache<string, Bucket>({ max: MOST_KEYS });

  constructor(private readonly perSecond: number) {}

  /** False if the key has none left. A refusal costs nothing, so there is always one within a second. */
  spend(key: string): boolean {
    const atMs = performance.now();
    const full = this.perSecond * BURST_SECONDS;
    const last = this.buckets.get(key) ?? { left: full, atMs };
    const left = Math.min(full, last.left + ((atMs - last.atMs) * this.perSecond) / 1000);
    if (left >= 1) this.buckets.set(key, { left: left - 1, atMs });
    return left >= 1;
  }
}

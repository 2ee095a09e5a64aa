import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { chanceOf } from '../src/log/dice/chance.js';
import { dieOf } from '../src/log/dice/die.js';
import { canonicalJson, digestOf, hashOf, NO_HASH } from '../src/log/chain.js';

// The manual's values were computed apart from this code, with Python's hashlib and hmac.
const [, page] = readFileSync('docs/internals/log.md', 'utf8').split('## Test vectors');
const canonical = /```text\n(.*)\n/.exec(page)![1];
const [salt, digest, hash, nextHash, seed, promise] = page.match(/[0-9a-f]{32,}/g)!;
const dice = [...page.matchAll(/^\| (\d+) +\| (\d+) +\| (\d+) +\| (\d+) +\|$/gm)].map((row) =>
  row.slice(1).map(Number),
);

describe("the manual's test vectors", () => {
  it('hold for the chain', () => {
    const { at, ...rest } = JSON.parse(canonical);
    const event = { ...rest, at };
    expect(canonicalJson(event)).toBe(canonical);
    expect(digestOf(salt, event)).toBe(digest);
    expect(hashOf(NO_HASH, digest)).toBe(hash);
    expect(hashOf(hash, 'ff'.repeat(32))).toBe(nextHash);
  });

  it('hold for the seeds and the dice', () => {
    const chance = chanceOf(Buffer.alloc(32));
    expect([chance.seed('open', 1), chance.seedHash('open', 1)]).toEqual([seed, promise]);
    expect(dice).toHaveLength(4);
    for (const [firstSeq, index, sides, face] of dice)
      expect(dieOf(seed, { firstSeq, index }, sides)).toBe(face);
  });
});

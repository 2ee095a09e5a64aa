import { describe, expect, it } from 'vitest';
import { chanceOf } from './chance.js';
import { dieOf } from './die.js';

const zeros = '00'.repeat(32);

// The expected faces were worked out from docs/internals/log.md with Python's hmac.
describe('a server die', () => {
  it('is the one that the manual derives', () => {
    expect([0, 1, 2, 3].map((index) => dieOf(zeros, { firstSeq: 7, index }, 6))).toEqual([4, 4, 6, 3]);
  });

  it('is drawn again when the draw would favour a low face', () => {
    expect(dieOf(zeros, { firstSeq: 7, index: 0 }, 2 ** 31 + 1)).toBe(415834692);
  });
});

describe('seeds', () => {
  it('differ by campaign, by name and by session', () => {
    const [ours, theirs] = [chanceOf(Buffer.alloc(32, 1)), chanceOf(Buffer.alloc(32, 2))];
    const seeds = [
      ours.seed('open', 1),
      ours.seed('open', 2),
      ours.seed('secret', 1),
      theirs.seed('open', 1),
    ];
    expect(new Set(seeds).size).toBe(4);
  });
});

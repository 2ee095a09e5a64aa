import { expect, it } from 'vitest';
import { casts } from './casts.js';
import { Coverage } from './coverage.js';
import { RandomGame } from './game.js';

/** Games for each cast. Set RANDOM_GAMES higher for a longer hunt. */
const LEAST = Number(process.env.RANDOM_GAMES ?? 6);
/** A change of rules changes every game's luck. So play goes on while states are left, up to a point. */
const MOST = LEAST + 30;

it(
  'random games break no promise, and reach every state of every machine',
  { timeout: MOST * 20_000 },
  () => {
    const coverage = new Coverage();
    for (let seed = 1; seed <= (coverage.unreached.length > 0 ? MOST : LEAST); seed++) {
      for (const cast of casts) new RandomGame(cast, seed, coverage).play();
    }
    expect(coverage.unreached).toEqual([]);
  },
);

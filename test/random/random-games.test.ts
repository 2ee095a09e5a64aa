import { expect, it } from 'vitest';
import { casts } from './casts.js';
import { Coverage } from './coverage.js';
import { RandomGame } from './game.js';

/** Games for each cast. Set RANDOM_GAMES higher for a longer hunt. */
const LEAST = Number(process.env.RANDOM_GAMES ?? 3);
/** A change of rules changes every game's luck. So play goes on while something is unreached, up to a point. */
const MOST = LEAST + 40;

it(
  'random games break no promise, and reach every state of a move and every transition of the other machines',
  { timeout: MOST * 20_000 },
  () => {
    const coverage = new Coverage();
    for (let seed = 1; seed <= MOST; seed++) {
      const due = casts.filter(
        ({ covers }) => seed <= LEAST || coverage.unreached.some((goal) => covers.test(goal)),
      );
      for (const cast of due) new RandomGame(cast, seed, coverage).play();
    }
    expect(coverage.unreached).toEqual([]);
  },
);

import { expect, it } from 'vitest';
import { rules } from './campaign.js';
import { casts } from './casts.js';
import { Coverage } from './coverage.js';
import { RandomGame } from './game.js';

/** Games for each cast. Set RANDOM_GAMES higher for a longer hunt. */
const LEAST = Number(process.env.RANDOM_GAMES ?? 2);
/** A change of rules changes every game's luck. So play goes on while something is unreached, up to a point. */
const MOST = LEAST + 40;

it('has a cast for every kind of flow', () => {
  const covered = casts.filter(({ packs }) => !packs).map(({ covers }) => covers);
  expect(new Set(covered)).toEqual(new Set(rules.flows.keys()));
});

it.for(casts)(
  'random games of $name break no promise, and reach every state of a move or transition of another machine',
  { timeout: MOST * 20_000 },
  (cast) => {
    const coverage = new Coverage(cast);
    for (let seed = 1; seed <= MOST; seed++) {
      const isOver = (): boolean => seed > LEAST && coverage.unreached.length === 0;
      if (!isOver()) new RandomGame(cast, seed, coverage).play(isOver);
    }
    expect(coverage.unreached).toEqual([]);
  },
);

import { describe, expect, it } from 'vitest';
import { DAMAGE, FIGHTS, PLAYERS } from './fights.js';
import { Novices } from './table.js';
import { Tally, Umpire } from './umpire.js';

const GAMES = Number(process.env.RANDOM_GAMES ?? 2);
const ROUNDS = 4;
const CURIOSITY = 50;
/** Far more than any round needs, so that a table which goes in circles fails. */
const MOST_PRESSES = 150 * ROUNDS;

describe('people who know no rules', () => {
  const seen = new Tally();
  const games = Object.keys(FIGHTS).flatMap((fight, index) =>
    Array.from({ length: GAMES }, (_, game) => [fight, index * 1000 + game] as const),
  );

  it.each(games)('fight %s by the rules, with seed %i', (fight, seed) => {
    const table = new Novices(FIGHTS[fight], PLAYERS, seed, CURIOSITY);
    const umpire = new Umpire(PLAYERS, seen);
    const { story } = table;
    for (let presses = 0; story.state.flows.f?.round <= ROUNDS; presses++) {
      expect(presses).toBeLessThan(MOST_PRESSES);
      const before = story.state;
      umpire.watch(table.press(), before, story.state, story.events);
    }
    expect(story.state.flows.f?.round).toBe(ROUNDS + 1);
  });

  it('have met what the checks are about', () => {
    const wanted = [
      'defence.met',
      'defence.unused',
      'combat.allowed',
      'wounds.taken',
      'character.downed',
      'a cut',
      'attack.ruled',
      'a move turned down',
      ...Object.keys(DAMAGE),
    ];
    expect(wanted.filter((type) => seen.of(type) === 0)).toEqual([]);
  });
});

describe('a round of four players with moves, against a group', () => {
  const table = new Novices(FIGHTS['a group'], PLAYERS);
  const presses = [];
  while (table.story.state.flows.f.round === 1) presses.push(table.press());
  const sentBy = (as?: string) => presses.filter((press) => press.as === as).map(({ action }) => action.type);

  it.each(PLAYERS)("takes %s a declaration, a roll and the move's choices", (player) => {
    expect(sentBy(player).filter((type) => type !== 'move.choose')).toEqual(['combat.declare', 'combat.act']);
  });

  it('takes the GM four commands beside what the moves ask', () => {
    expect(sentBy(undefined).filter((type) => !type.startsWith('move.'))).toEqual([
      'combat.declare',
      'combat.assess',
      'combat.resolve',
      'combat.advance',
    ]);
  });
});

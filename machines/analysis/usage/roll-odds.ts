import { sum } from '../../core/expression-operations.js';
import type { Odds } from '../../core/odds.js';
import { sameJson } from '../../core/records.js';
import { Refusal } from '../../core/refusal.js';
import type { MoveFlow } from '../../games/moves/rules/flow.js';
import { edgeOf, type Edges } from '../../games/moves/rules/edge.js';
import { keptThrow } from '../../games/moves/rules/keeping.js';
import { type Handful, handfulOf, type Setting, sidesIn } from '../../games/moves/rules/handful.js';
import type { Move } from '../../games/moves/pack/compile.js';
import type { Edge } from '../../games/moves/pack/dice.js';
import { bandOdds, EFFORT } from '../../games/moves/rules/totals.js';

export type Roll = Pick<NonNullable<MoveFlow['roll']>, 'dice' | 'kept' | 'modifiers' | 'given' | 'band'>;

/** What the log tells of a roll, besides its result. */
export interface Circumstances {
  sides?: number[];
  amended?: Edges;
  /** The role of each helper. */
  helpers: Map<string, string>;
}

const NEITHER: Edges = { advantage: false, disadvantage: false };

/** The likeliest come first: a roll has an edge only if something could have given it. */
function edgesToTry(move: Move, { amended = NEITHER, helpers }: Circumstances): Edges[] {
  const roles = [...helpers.values()];
  const sources = [amended, ...move.helpers.filter(({ role }) => roles.includes(role)), ...move.modifiers];
  const edges = (['advantage', 'disadvantage'] as const)
    .map((edge) => ({ edge, rank: amended[edge] ? 0 : sources.some((source) => source[edge]) ? 1 : 2 }))
    .sort((a, b) => a.rank - b.rank);
  return [NEITHER, ...edges.map(({ edge }) => ({ ...NEITHER, [edge]: true }))];
}

/**
 * The log does not say whether a roll had advantage, and a player's export has no state to ask.
 * But it has the dice that were thrown and kept, and those give it away unless they all tie.
 */
function rollThrown(
  move: Move,
  roll: Roll,
  told: Circumstances,
  standard: Edge,
): [Handful, Setting] | undefined {
  const modifier = sum(roll.modifiers.map(({ value }) => value));
  const { given = {} } = roll;
  const possible = edgesToTry(move, told).flatMap((edges): [Handful, Setting][] => {
    const setting = { edge: edgeOf(move, edges, standard, given), modifier, given };
    const handful = handfulOf(move, setting);
    return handful instanceof Refusal ? [] : [[handful, setting]];
  });
  const fitting = possible.filter(
    ([handful, setting]) =>
      sidesIn(handful).length === roll.dice.length &&
      sameJson(keptThrow(move.bands, handful, roll.dice, setting).kept, roll.kept),
  );
  return fitting.find(([handful]) => sameJson(sidesIn(handful), told.sides)) ?? fitting[0] ?? possible[0];
}

/** Works out the chances that logged rolls had, once for each kind of roll. */
export class RollOdds {
  private readonly known = new Map<string, Odds | undefined>();

  /** There are none for a roll that has too many ways to count. */
  of(move: Move, roll: Roll, told: Circumstances, standard: Edge): Odds | undefined {
    const thrown = rollThrown(move, roll, told, standard);
    const key = JSON.stringify([
      move.bands.map(({ id, name, range, when, tone }) => [id, name, range, when, tone]),
      thrown,
    ]);
    if (!this.known.has(key)) this.known.set(key, thrown && bandOdds(move.bands, ...thrown, EFFORT.inPlay));
    return this.known.get(key);
  }
}

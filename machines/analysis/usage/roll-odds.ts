import type { Odds } from '../../core/odds.js';
import { sameJson } from '../../core/records.js';
import type { MoveFlow } from '../../move/flow.js';
import { type Edges, type Handful, handfulOf, keptOf, sidesOf, sum } from '../../move/handful.js';
import type { Move } from '../../move/pack/compile.js';
import type { Edge } from '../../move/pack/dice.js';
import { bandOdds } from '../../move/totals.js';

export type Roll = Pick<NonNullable<MoveFlow['roll']>, 'dice' | 'kept' | 'total' | 'band'>;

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
function handfulThrown(move: Move, roll: Roll, told: Circumstances, standard: Edge): Handful {
  const fitting = edgesToTry(move, told)
    .map((edges) => handfulOf(move, edges, standard))
    .filter(
      (handful) =>
        sidesOf(handful).length === roll.dice.length && sameJson(keptOf(handful, roll.dice), roll.kept),
    );
  return (
    fitting.find((handful) => sameJson(sidesOf(handful), told.sides)) ??
    fitting[0] ??
    handfulOf(move, NEITHER, standard)
  );
}

/** Works out the chances that logged rolls had, once for each kind of roll. */
export class RollOdds {
  private readonly known = new Map<string, Odds>();

  of(move: Move, roll: Roll, told: Circumstances, standard: Edge): Odds {
    const handful = handfulThrown(move, roll, told, standard);
    const modifier = roll.total - sum(roll.kept);
    const key = JSON.stringify([move.bands.map(({ id, range }) => [id, range]), handful, modifier]);
    const odds = this.known.get(key) ?? bandOdds(move.bands, handful, modifier);
    this.known.set(key, odds);
    return odds;
  }
}

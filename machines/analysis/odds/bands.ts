import Fraction from 'fraction.js';
import type { Reading } from '../../core/game.js';
import { mapValues, own } from '../../core/records.js';
import { againstRules, Refusal } from '../../core/refusal.js';
import { isRolled, type Move } from '../../games/moves/pack/compile.js';
import { assumedFor } from '../../games/moves/rules/assumed.js';
import { bonusOf, edgeOf, type Edges } from '../../games/moves/rules/edge.js';
import {
  capOf,
  capped,
  type Given,
  type Handful,
  handfulOf,
  type Setting,
} from '../../games/moves/rules/handful.js';
import { advantage as advantageRule } from '../../games/moves/rules/roll.js';
import { bandOdds, EFFORT } from '../../games/moves/rules/totals.js';

/** How a move is rolled. */
export interface Terms extends Partial<Edges> {
  /** The attribute and all the modifiers, before the move's cap. */
  modifier?: number;
  /** What some of the references in its dice and bands stand for. */
  values?: Given;
}

/** Each band's chance by its id, in the move's order. */
export type BandChances = Record<string, Fraction>;

export function rollBy(
  reading: Reading,
  move: Move,
  terms: Terms,
): { setting: Setting; handful: Handful } | Refusal {
  const { advantage = false, disadvantage = false, modifier = 0 } = terms;
  const { given } = assumedFor(move, reading.rules.scalesOf(reading), terms.values);
  const standard = advantageRule.of(reading.state);
  const edge = edgeOf(move, { advantage, disadvantage }, standard, given);
  const cap = capOf(move, (path) => own(given, path));
  const setting = { edge, given, modifier: capped(cap, modifier + bonusOf(edge)) };
  const handful = handfulOf(move, setting);
  return handful instanceof Refusal ? handful : { setting, handful };
}

/** The exact chance of each band. A move with no roll has one band, which is certain. */
export function bandChances(reading: Reading, move: Move, terms: Terms = {}): BandChances | Refusal {
  if (!isRolled(move)) return Object.fromEntries(move.bands.map(({ id }) => [id, new Fraction(1)]));
  const roll = rollBy(reading, move, terms);
  if (roll instanceof Refusal) return roll;
  const odds = bandOdds(move.bands, roll.handful, roll.setting, EFFORT.inAnalysis);
  return odds
    ? mapValues(odds, (chance) => new Fraction(chance))
    : againstRules(
        `The dice of ${move.name} can fall in too many ways to count. Ask for fewer, or simulate it.`,
      );
}

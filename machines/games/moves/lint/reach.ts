import type { Effect } from '../../../core/effect.js';
import { type Formula, resultOf, sidesOf } from '../../../core/formula.js';
import { sum } from '../../../core/expression-operations.js';
import type { Path } from '../../../core/parse.js';
import { Refusal } from '../../../core/refusal.js';
import { signed } from '../../../core/words.js';
import { assumedFor } from '../rules/assumed.js';
import { bonusOf, edgeOf } from '../rules/edge.js';
import { handfulOf } from '../rules/handful.js';
import { hasVaryingDice } from '../rules/roll.js';
import { EFFORT, effortFor } from '../rules/totals.js';
import { boundsOf } from '../pack/band.js';
import { fixed } from '../pack/field-bounds.js';
import { isRolled, type Move } from '../pack/compile.js';
import { error, type Fault, warning } from '../pack/fault.js';
import { scalesIn } from '../pack/sheets.js';
import { isConditional } from './conditions.js';
import type { Company } from './place.js';

/** With no cap any total can come up, but a table seldom sees a modifier past this. */
const LIKELY_MODIFIER = 5;

/** The least and the most of a formula, where its lowest and its highest faces are sure to give those. */
function endsOf(formula: Formula): number[] {
  const rises = (part: Formula): boolean =>
    part.kind === 'call'
      ? part.name === '+' && part.args.every(rises)
      : part.kind === 'value' || !part.counts;
  const sides = sidesOf(formula);
  return rises(formula) ? [sides.map(() => 1), sides].map((faces) => resultOf(formula, faces).total) : [];
}

/** Warns of bands that the move's dice cannot reach, whatever their edge, and refuses dice whose odds could not be counted. */
export function lintBandReach(
  move: Move,
  { others, pack }: Company,
  pathOf: (band: string) => Path,
): Fault[] {
  if (!isRolled(move)) return [];
  const { given } = assumedFor(move, scalesIn([...others, pack]));
  const edges = [
    { advantage: false, disadvantage: false },
    { advantage: true, disadvantage: false },
    { advantage: false, disadvantage: true },
  ].map((either) => edgeOf(move, either, 'keepBest', given));
  const handfuls = edges.flatMap((edge) => {
    const handful = handfulOf(move, { edge, given, modifier: 1 });
    return handful instanceof Refusal ? [] : handful;
  });
  const [plain] = handfuls;
  if (plain && effortFor(move.bands, plain) > EFFORT.inAnalysis) {
    const fix = 'Throw fewer or smaller dice, or count successes with "count >= 5" in "dice".';
    return [error('too-big', pathOf(''), `${move.dice} can fall in too many ways to count the odds`, fix)];
  }
  const ends = handfuls.flatMap(({ main }) => endsOf(main));
  if (hasVaryingDice(move) || handfuls.length === 0 || ends.length < 2 * handfuls.length) return [];
  const [lowest, highest] = [Math.min(...ends), Math.max(...ends)];
  const written = move.modifiers.map(({ value, times }) => fixed(value, 0) * fixed(times, 1));
  const likely = LIKELY_MODIFIER + sum([...written, ...edges.map(bonusOf)].map(Math.abs));
  const [min, max] = [fixed(move.cap?.min, undefined), fixed(move.cap?.max, undefined)];

  return move.bands.flatMap((band) => {
    const { low, high } = boundsOf(band);
    const tooHigh = low - highest > (max ?? likely);
    if (low > high || (!tooHigh && high - lowest >= (min ?? -likely))) return [];
    const needed = signed(tooHigh ? low - highest : high - lowest);
    const past = (tooHigh ? max : min) === undefined ? '' : ', which is past the cap';
    const message = `on ${move.dice}, the band "${band.id}" needs a modifier of ${needed}${past}`;
    return [warning('unreachable-band', pathOf(band.id), message, 'Change its range, the dice or the cap.')];
  });
}

/** The moves that this one begins whatever happens. One with a price or a requirement can break a chain. */
function sureToFollow(move: Move): string[] {
  if (move.requires.length + move.cost.length > 0) return [];
  const begun = (effects: readonly Effect[]): unknown[] =>
    effects.filter((it) => it.type === 'start-move' && !isConditional(it) && !it.to).map((it) => it.move);
  const byBand = move.bands.map((band) =>
    begun([band.effects, band.finally, move.always, move.finally].flat()),
  );
  return [...new Set(byBand[0])]
    .filter((id) => typeof id === 'string')
    .filter((id) => byBand.every((ids) => ids.includes(id)));
}

export function lintLoops({ pack, moves }: Company): Fault[] {
  const next = new Map([...moves].map(([id, move]) => [id, sureToFollow(move)]));
  return pack.moves.flatMap(({ id }, index) => {
    const reached = new Set(next.get(id));
    for (const other of reached) next.get(other)?.forEach((further) => reached.add(further));
    if (!reached.has(id)) return [];
    const message = `"${id}" always leads back into itself, so it never ends`;
    return [error('dead-end', ['moves', index], message, 'Give a "start-move" in the chain a "when".')];
  });
}

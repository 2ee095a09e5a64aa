import type { Effect } from '../../core/effect.js';
import type { Path } from '../../core/parse.js';
import { signed } from '../../core/words.js';
import { handfulOf, sum } from '../handful.js';
import { boundsOf } from '../pack/band.js';
import { isRolled, type Move } from '../pack/compile.js';
import type { Pool } from '../pack/dice.js';
import { error, type Fault, warning } from '../pack/fault.js';
import { isConditional } from './conditions.js';
import type { Company } from './place.js';

/** With no cap any total can come up, but a table seldom sees a modifier past this. */
const LIKELY_MODIFIER = 5;

function highestOf({ sides, keep }: Pool): number {
  const falling = sides.toSorted((a, b) => b - a);
  return sum(keep?.end === 'worst' ? falling.slice(-keep.count) : falling.slice(0, keep?.count));
}

/** Warns of bands that the move's dice cannot reach, whatever their edge. */
export function lintBandReach(move: Move, pathOf: (band: string) => Path): Fault[] {
  if (!isRolled(move)) return [];
  const handfuls = [
    { advantage: false, disadvantage: false },
    { advantage: true, disadvantage: false },
    { advantage: false, disadvantage: true },
  ].map((edges) => handfulOf(move, edges, 'keepBest'));
  const highest = Math.max(...handfuls.map(({ pool }) => highestOf(pool)));
  const lowest = Math.min(...handfuls.map(({ pool }) => pool.keep?.count ?? pool.sides.length));
  const written = move.modifiers.map(({ value, times }) => (typeof value === 'number' ? value * times : 0));
  const likely = LIKELY_MODIFIER + sum([...written, ...handfuls.map(({ bonus }) => bonus)].map(Math.abs));
  const { min, max } = move.cap ?? {};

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

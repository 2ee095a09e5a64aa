import type { Rules } from '../../../core/game.js';
import type { Path } from '../../../core/parse.js';
import type { Move, Pack } from '../pack/compile.js';
import type { Names } from './names.js';

/** The pack that is being checked, and all that it can name. */
export interface Company {
  rules: Rules;
  pack: Pack;
  /** The packs that it joins. */
  others: readonly Pack[];
  moves: ReadonlyMap<string, Move>;
  /** Moves that are too broken to read, so that nothing but their ids is known. */
  unread?: ReadonlySet<string>;
  attributes: string[];
  resources: string[];
  roles: string[];
}

/** Somewhere in a pack, and what its references can reach from there. */
export interface Place {
  company: Company;
  path: Path;
  /** All that the move ever knows. */
  names: Names;
  /** The part of it that can be set by this step. */
  set: Names;
}

export const at = (place: Place, ...steps: PropertyKey[]): Place => ({
  ...place,
  path: [...place.path, ...steps],
});

export function eachAt<T, R>(
  place: Place,
  items: readonly T[],
  lint: (item: T, place: Place, index: number) => R[],
): R[] {
  return items.flatMap((item, index) => lint(item, at(place, index), index));
}

import type { State } from 'tablelog/client';
import { entryOf } from '../parts/shapes';
import type { Fight, Intent } from './shapes';

/** The intents as they were declared, but for what a dependency, a side's order or a clash puts ahead. */
export function inOrder(state: State, fight: Fight, intents: readonly Intent[]): Intent[] {
  const sideOf = ({ character }: Intent): string | undefined => entryOf(state.characters, character)?.side;
  const isAhead = (first: Intent, second: Intent): boolean =>
    second.after.includes(first.id) ||
    (sideOf(first) === sideOf(second) && (first.rank ?? Infinity) < (second.rank ?? -Infinity)) ||
    fight.collisions.some(({ places }) => {
      const placeOf = ({ id }: Intent): number => places.findIndex((place) => place.includes(id));
      return placeOf(first) >= 0 && placeOf(first) < placeOf(second);
    });

  const declared = intents.toSorted((a, b) => a.seq - b.seq);
  const met = new Set<Intent>();
  const withThoseAhead = (intent: Intent): Intent[] => {
    if (met.has(intent)) return [];
    met.add(intent);
    return [...declared.filter((other) => isAhead(other, intent)).flatMap(withThoseAhead), intent];
  };
  return declared.flatMap(withThoseAhead);
}

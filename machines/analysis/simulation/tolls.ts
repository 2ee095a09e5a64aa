import type { GameEvent } from '../../core/event.js';
import { games } from '../../games/games.js';
import { MEASURES, type Toll } from './answer.js';

export type Change = Pick<Toll, 'character' | 'name' | 'measure' | 'resource'> & { amount: number };

/** What an event cost or gave somebody, if anything. */
export function changeIn(event: GameEvent): Change | undefined {
  const [who] = event.characters ?? [];
  if (!who) return undefined;
  for (const measure of MEASURES) {
    const counted = measure.countIn(event);
    if (counted) return { character: who.id, name: who.name, measure: measure.id, ...counted };
  }
  return undefined;
}

export function goalReachedIn(event: GameEvent): string | undefined {
  return games.goals.find((goal) => goal.isReachedIn(event))?.id;
}

/** The effects that work towards a goal. */
export const ADVANCING = games.goals.flatMap(({ effects }) => effects);

import type { GameEvent } from '../core/event.js';
import { currentData, kindOfEvent } from './evolve.js';

/** Made from the event alone, so it tells its reader nothing that the event does not. */
export function sentenceOf(event: GameEvent): string {
  const kind = kindOfEvent(event);
  const nameOf = (character: string): string =>
    event.characters?.find(({ id }) => id === character)?.name ?? character;
  return kind.sentence(currentData(kind, event), nameOf);
}

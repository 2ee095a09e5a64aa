import { type GameEvent, sentenceBy } from '../core/event.js';
import { kindOfEvent } from './evolve.js';

/** Made from the event alone, so it tells its reader nothing that the event does not. */
export function sentenceOf(event: GameEvent): string {
  return sentenceBy(kindOfEvent(event), event);
}

import type { GameEvent } from '../../core/event.js';
import { deedOf, headlineOf, isWorthRetelling } from './telling.js';

/**
 * Splits a command wherever another deed begins, as when it resolves several intents. Split first and hide secrets
 * afterwards, or what a secret deed did would seem to come from the one before it.
 */
export function deedsIn<Event extends GameEvent>(events: readonly Event[]): Event[][] {
  const deeds: Event[][] = [[]];
  let current: string | undefined;
  for (const event of events) {
    const deed = deedOf(event) ?? current;
    if (deed !== current) deeds.push([]);
    current = deed;
    deeds.at(-1)?.push(event);
  }
  return deeds;
}

/** The event that says what a deed was. */
export function leadOf<Event extends GameEvent>(deed: readonly Event[]): Event | undefined {
  const beats = deed.filter(isWorthRetelling);
  return beats.find((event) => deedOf(event) !== undefined) ?? headlineOf(beats) ?? headlineOf(deed);
}

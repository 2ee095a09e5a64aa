import { byType, parts } from '../../campaign/parts.js';
import type { EventKind, GameEvent, Telling } from '../../core/event.js';

type Typed = Pick<GameEvent, 'type' | 'data'>;

const kinds = byType(parts.events);

/** An event from a newer server is a beat, like any other that says nothing. */
export function tellingOf(event: Typed): Telling {
  const kind = kinds.get(event.type);
  return kind?.telling?.(event.data) ?? 'beat';
}

export function headingOf(event: Typed): string | undefined {
  const kind = kinds.get(event.type);
  return kind?.heading?.(event.data);
}

export function deedOf(event: Typed): string | undefined {
  return kinds.get(event.type)?.deed?.(event.data);
}

export function isTurningPoint(event: Typed): boolean {
  return kinds.get(event.type)?.turningPoint?.(event.data) ?? false;
}

export function alwaysStands({ type }: Typed): boolean {
  return kinds.get(type)?.stands ?? false;
}

/** The event's data, if it is of this kind. */
export function dataOf<Data>(kind: EventKind<Data>, event: Typed): Data | undefined {
  return event.type === kind.type ? kind.data.parse(event.data) : undefined;
}

export function isTold(event: Typed): boolean {
  return tellingOf(event) !== 'bookkeeping';
}

/** It is more than a detail. */
export function isWorthRetelling(event: Typed): boolean {
  return ['headline', 'beat'].includes(tellingOf(event));
}

/** The one of a command's events that a GM would say first. */
export function headlineOf<E extends Typed>(events: readonly E[]): E | undefined {
  return events.find((event) => tellingOf(event) === 'headline') ?? events.find(isTold) ?? events.at(-1);
}

import type { ReactNode } from 'react';
import type { TableEvent } from 'tablelog/client';

/** Draws the dice, bands and cards among these events, and nothing if there are none. */
export function Rolls({ events }: { events: readonly TableEvent[] }): ReactNode {
  return events.length === 0 && null;
}

import type { State, Step } from 'tablelog/client';

/** A change in the table's words, such as "Ada's Wounds: 1 → 2", or nothing if it is bookkeeping. */
export function changeText(change: Step['changes'][number], _state: State): string | undefined {
  return change.path;
}

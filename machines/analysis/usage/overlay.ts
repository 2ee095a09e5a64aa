import type { Overlay } from '../diagram/overlay.js';
import { optionKey } from './counts.js';
import type { Usage } from './usage.js';

/** The same numbers, as a diagram takes them. */
export function overlayOf({ transitions, options, warning }: Usage): Overlay {
  const stays = new Map<string, string[]>();
  for (const { from, to, label, taken } of transitions)
    if (from === to && taken > 0) stays.set(from, [...(stays.get(from) ?? []), `${taken}× ${label}`]);
  return {
    warning,
    stays: Object.fromEntries(stays),
    transitions: Object.fromEntries(
      transitions.map(({ id, taken, share, expected }) => [id, { taken, share, expected }]),
    ),
    options: Object.fromEntries(
      options.map(({ state, id, taken, share, expected }) => [
        optionKey(state, id),
        { taken, share, expected },
      ]),
    ),
  };
}

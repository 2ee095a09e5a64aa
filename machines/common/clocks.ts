import { z } from 'zod';
import type { Game } from '../core/game.js';
import { keepWhere, sortedValues } from '../core/records.js';
import { clockSchema, isFull } from './clock.js';
import { clockCommands } from './clock-commands.js';
import { clockAdded, clockRemoved, clockRevealed, clockTicked } from './clock-events.js';
import { tickClock } from './clock-ticking.js';

/** Progress clocks, which belong to the campaign and to no sheet. */
export const clocks: Game = {
  commands: clockCommands,
  events: [clockAdded, clockTicked, clockRevealed, clockRemoved],
  effects: [tickClock],
  state: { clocks: z.record(z.string(), clockSchema).optional() },
  // An empty record would show that there is a secret clock.
  view({ clocks: all = {}, ...state }) {
    const shown = keepWhere(all, ({ secret }) => !secret);
    return Object.keys(shown).length > 0 ? { ...state, clocks: shown } : state;
  },
  threads: (state) =>
    sortedValues(state.clocks ?? {})
      .filter((clock) => !isFull(clock))
      .map(
        ({ name, filled, segments, secret }) =>
          `The ${secret ? 'secret ' : ''}clock "${name}" stands at ${filled}/${segments}.`,
      ),
};

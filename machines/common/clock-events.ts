import { z } from 'zod';
import { defineEvent, withReason } from '../core/event.js';
import { idField } from '../core/fields.js';
import { own, without } from '../core/records.js';
import type { State } from '../core/state.js';
import { counted } from '../core/words.js';
import { type Clock, clockSchema, isFull } from './clock.js';

const named = { clock: idField, name: z.string() };
const standing = clockSchema.pick({ segments: true, filled: true }).shape;

const withClock = (state: State, clock: Clock): State => ({
  ...state,
  clocks: { ...state.clocks, [clock.id]: clock },
});

export const clockAdded = defineEvent({
  type: 'clock.added',
  data: { ...named, segments: z.int(), secret: z.boolean() },
  evolve: (state, { clock: id, ...clock }) => withClock(state, { id, ...clock, filled: 0 }),
  sentence: ({ name, segments, secret }) =>
    `The ${secret ? 'secret ' : ''}clock "${name}" starts, with ${counted(segments, 'segment')}.`,
});

export const clockTicked = defineEvent({
  type: 'clock.ticked',
  turningPoint: (clock) => isFull(clock),
  data: {
    ...named,
    by: z.int().describe('How far it moved, which is less than was asked if it met an end.'),
    ...standing,
    reason: z.string().optional(),
  },
  telling: (clock) => (isFull(clock) ? 'headline' : 'beat'),
  unexplained: ({ reason, ...tick }) => tick,
  evolve(state, { clock: id, filled }) {
    const clock = own(state.clocks, id);
    if (!clock) throw new Error(`The campaign has no clock "${id}".`);
    return withClock(state, { ...clock, filled });
  },
  sentence({ name, by, filled, segments, reason }) {
    const moves = isFull({ filled, segments }) ? 'is full, at' : by > 0 ? 'ticks on to' : 'goes back to';
    return withReason(`The clock "${name}" ${moves} ${filled}/${segments}`, reason);
  },
});

/** It carries the whole clock, since the table saw none of its past. */
export const clockRevealed = defineEvent({
  type: 'clock.revealed',
  turningPoint: () => true,
  data: { ...named, ...standing },
  evolve: (state, { clock: id, ...clock }) => withClock(state, { id, ...clock, secret: false }),
  sentence: ({ name, filled, segments }) =>
    `The clock "${name}" is revealed, and ${isFull({ filled, segments }) ? 'is full,' : 'stands'} at ${filled}/${segments}.`,
});

export const clockRemoved = defineEvent({
  type: 'clock.removed',
  data: named,
  evolve: (state, { clock }) => ({ ...state, clocks: without(state.clocks ?? {}, clock) }),
  sentence: ({ name }) => `The clock "${name}" is put away.`,
});

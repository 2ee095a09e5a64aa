import { z } from 'zod';
import { diceRolled } from '../../core/dice.js';
import type { EventKind, GameEvent } from '../../core/event.js';
import { own } from '../../core/records.js';
import { seatSchema } from '../../core/seat.js';
import type { State } from '../../core/state.js';
import { act } from '../../games/combat/commands/act.js';
import { moveRolled } from '../../games/moves/rules/events.js';
import {
  openingSchema,
  outlasts,
  rollAfter,
  rollSchema,
  tickedAfter,
  tickedSchema,
  withTypedAmounts,
} from './amendable.js';
import { foldedTrailSchema, RESTORED, trailAfter } from './trail.js';

export const recentSchema = z.strictObject({
  type: z.string(),
  firstSeq: z.int(),
  sender: seatSchema.describe('As the seat was when it sent the command.'),
  rolled: z.boolean(),
  seen: z.boolean().describe('It has had an event that everyone sees.'),
  opening: openingSchema.optional(),
  ticked: tickedSchema.optional(),
  roll: rollSchema.optional(),
  trail: foldedTrailSchema,
});
export type Recent = z.output<typeof recentSchema>;

declare module '../../core/state.js' {
  interface State {
    /** The last command, and what can be taken back, brought back or amended. No seat is shown it. */
    recent?: Recent;
  }
}

function afterCommand({ recent, seats }: State, accepted: GameEvent): Recent {
  const { data, command, seat: id } = accepted;
  const { roll, trail = {} } = recent ?? {};
  return {
    type: command.type,
    firstSeq: command.firstSeq,
    // Whoever creates a campaign has no seat yet.
    sender: own(seats, id) ?? { id, name: id, role: 'player', characters: [] },
    rolled: false,
    seen: false,
    opening: command.type === act.type ? openingSchema.parse(data) : undefined,
    ticked: undefined,
    roll: roll && outlasts(roll, accepted) ? roll : undefined,
    trail,
  };
}

const restoredSchema = z.object({ roll: rollSchema.optional() });

function amendableAfter({ roll, seen, opening, ticked }: Recent, event: GameEvent): Recent['roll'] {
  if (event.type === RESTORED) return restoredSchema.parse(event.data).roll;
  if (roll) return event.type === diceRolled.type ? withTypedAmounts(roll, event) : rollAfter(roll, event);
  const { flow, command, audience } = event;
  if (event.type !== moveRolled.type || flow === undefined) return undefined;
  const { character, deed, dice, source, pooled } = moveRolled.data.parse(event.data);
  const before = command.firstSeq - 1;
  return { flow, before, character, deed, dice, source, pooled, opening, ticked, seen: seen || !audience };
}

/** It reads only the seats of the state, and those only at a command's first event. */
export function recentAfter(state: State, event: GameEvent, kind: EventKind): Recent | undefined {
  if (event.seq === event.command.firstSeq) return afterCommand(state, event);
  const { recent } = state;
  if (!recent) return undefined;
  const isDice = event.type === diceRolled.type;
  const rolled = recent.rolled || isDice;
  const seen = recent.seen || (!isDice && !event.audience);
  const ticked = tickedAfter(recent.ticked, event);
  const roll = amendableAfter(recent, event);
  const trail = trailAfter(recent.trail, event, kind, recent.sender);
  const isSame =
    rolled === recent.rolled &&
    seen === recent.seen &&
    ticked === recent.ticked &&
    roll === recent.roll &&
    trail === recent.trail;
  if (isSame) return recent;
  // Nearly every event comes here, so the record keeps one shape and is not spread.
  const { type, firstSeq, sender, opening } = recent;
  return { type, firstSeq, sender, rolled, seen, opening, ticked, roll, trail };
}

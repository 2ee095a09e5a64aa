import { z } from 'zod';
import { diceRolled, sourceSchema } from '../../core/dice.js';
import type { GameEvent } from '../../core/event.js';
import type { State } from '../../core/state.js';
import { moveAmended, moveRolled } from '../../move/events.js';

export const rollSchema = z.strictObject({
  flow: z.string(),
  before: z.int().describe('The seq that the roll followed.'),
  character: z.string(),
  deed: z.string(),
  dice: z.array(z.int()),
  source: sourceSchema,
  seen: z.boolean().describe('The table has seen something of it, or of what came of it.'),
  amended: moveAmended.data.optional().describe('What the GM has changed about it since.'),
});

export const recentSchema = z.strictObject({
  firstSeq: z.int(),
  seat: z.string(),
  rolled: z.boolean(),
  seen: z.boolean().describe('It has had an event that everyone sees.'),
  roll: rollSchema.optional().describe("A move's roll, while nothing outside that move has followed it."),
});
export type Recent = z.output<typeof recentSchema>;

declare module '../../core/state.js' {
  interface State {
    /** What it takes to say whether the last command can be taken back. No seat is shown it. */
    recent?: Recent;
  }
}

const inFlowSchema = z.object({ flow: z.string() });

function afterCommand({ roll }: Partial<Recent>, { data, command, seat }: GameEvent): Recent {
  const goesOn =
    roll &&
    command.type !== 'move.declare' &&
    command.type.startsWith('move.') &&
    inFlowSchema.safeParse(data).data?.flow === roll.flow;
  return { firstSeq: command.firstSeq, seat, rolled: false, seen: false, ...(goesOn && { roll }) };
}

export const RESTORED = 'history.restored';

const restoredSchema = z.object({ roll: rollSchema.optional() });

function rollAfter({ roll, seen }: Recent, event: GameEvent): Recent['roll'] {
  if (event.type === RESTORED) return restoredSchema.parse(event.data).roll;
  if (roll) {
    if (event.type === moveAmended.type) return { ...roll, amended: moveAmended.data.parse(event.data) };
    return roll.seen || event.audience ? roll : { ...roll, seen: true };
  }
  if (event.type !== moveRolled.type || event.flow === undefined) return undefined;
  const { character, deed, dice, source } = moveRolled.data.parse(event.data);
  const before = event.command.firstSeq - 1;
  return { flow: event.flow, before, character, deed, dice, source, seen: seen || !event.audience };
}

function recentAfter(recent: Recent | undefined, event: GameEvent): Recent | undefined {
  if (event.seq === event.command.firstSeq) return afterCommand(recent ?? {}, event);
  if (!recent) return undefined;
  if (event.type === diceRolled.type) return { ...recent, rolled: true };
  const roll = rollAfter(recent, event);
  const seen = recent.seen || !event.audience;
  return roll === recent.roll && seen === recent.seen ? recent : { ...recent, roll, seen };
}

export function noteRecent(state: State, event: GameEvent): State {
  const recent = recentAfter(state.recent, event);
  return recent === state.recent ? state : { ...state, recent };
}

import { z } from 'zod';
import { diceRolled, sourceSchema } from '../../core/dice.js';
import type { GameEvent } from '../../core/event.js';
import type { State } from '../../core/state.js';
import { moveAmended, moveRolled } from '../../move/events.js';

const rollSchema = z.strictObject({
  flow: z.string(),
  before: z.int().describe('The seq that the roll followed.'),
  character: z.string(),
  deed: z.string(),
  dice: z.array(z.int()),
  source: sourceSchema,
  amended: moveAmended.data.optional().describe('What the GM has changed about it since.'),
});

export const recentSchema = z.strictObject({
  firstSeq: z.int(),
  seat: z.string(),
  rolled: z.boolean(),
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
  return { firstSeq: command.firstSeq, seat, rolled: false, ...(goesOn && { roll }) };
}

function recentAfter(recent: Recent | undefined, event: GameEvent): Recent | undefined {
  if (event.seq === event.command.firstSeq) return afterCommand(recent ?? {}, event);
  if (!recent) return undefined;
  if (event.type === diceRolled.type) return { ...recent, rolled: true };
  if (event.type === moveAmended.type && recent.roll) {
    return { ...recent, roll: { ...recent.roll, amended: moveAmended.data.parse(event.data) } };
  }
  // A roll that is banded again is still the first one.
  if (event.type !== moveRolled.type || recent.roll || event.flow === undefined) return recent;
  const { character, deed, dice, source } = moveRolled.data.parse(event.data);
  return {
    ...recent,
    roll: { flow: event.flow, before: event.command.firstSeq - 1, character, deed, dice, source },
  };
}

export function noteRecent(state: State, event: GameEvent): State {
  const recent = recentAfter(state.recent, event);
  return recent === state.recent ? state : { ...state, recent };
}

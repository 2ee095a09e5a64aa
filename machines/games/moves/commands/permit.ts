import type { Moment } from '../../../core/game.js';
import { forbidden, type Verdict } from '../../../core/refusal.js';
import { actsFor } from '../../../core/seat.js';
import { sheetOf } from '../../../core/sheet.js';
import type { State } from '../../../core/state.js';
import type { MoveFlow } from '../rules/flow.js';

export function onlyItsPlayer({ state, seat }: Moment, flow: MoveFlow): Verdict {
  if (actsFor(seat, flow.character)) return undefined;
  return forbidden(
    `This is ${sheetOf(state, flow.character).name}'s move. Their player or a GM can send this.`,
  );
}

/** The move as an action's title names it: "Ada's Shape the Matrix". */
export function whoseMove(state: State, flow: MoveFlow): string {
  return `${sheetOf(state, flow.character).name}'s ${flow.name}`;
}

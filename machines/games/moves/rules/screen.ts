import type { Effect } from '../../../core/effect.js';
import type { Reading } from '../../../core/game.js';
import { isScreened, type Scope } from '../../../core/reference.js';
import { remembered } from '../../../core/remembered.js';
import { restsOnSecret } from '../../../core/secret-reading.js';
import { sheetOf } from '../../../core/sheet.js';
import type { Move } from '../pack/compile.js';
import { diceAndBandsOf } from './banding.js';
import { inRoles, type MoveFlow } from './flow.js';

const beforeTheRoll = remembered(({ requires, concerns, check, cost }: Move) => [
  requires,
  concerns,
  check,
  cost,
]);

const ofTheRoll = remembered((move: Move) => [
  ...diceAndBandsOf(move),
  ...[move.modifiers, move.helpers.map(({ value, times }) => [value, times]), move.flags, move.cost],
]);

/** Whether the service would give a secret away by saying that the move can, or cannot, be made. The GM then judges it. */
export const needsTheGmsEye = (reading: Reading, move: Move, scope: Scope): boolean =>
  restsOnSecret(reading, beforeTheRoll(move), scope);

/** The effects that can be refused in the open, and the rest. */
export function splitBySecrecy(
  reading: Reading,
  effects: Effect[],
  scope: Scope,
): [open: Effect[], secret: Effect[]] {
  const secret = restsOnSecret(reading, effects, scope)
    ? effects.filter((it) => restsOnSecret(reading, it, scope))
    : [];
  return [secret.length > 0 ? effects.filter((it) => !secret.includes(it)) : effects, secret];
}

/** Whether the roll's numbers would show a hidden or veiled character's. The table then hears only its band. */
export function isRolledInSecret(reading: Reading, move: Move, flow: MoveFlow, scope: Scope): boolean {
  const sways = ({ character, role }: MoveFlow['helpers'][number]): boolean =>
    isScreened(sheetOf(reading.state, character)) &&
    move.helpers.some(
      (helper) => helper.role === role && (helper.value !== 0 || helper.advantage || helper.disadvantage),
    );
  return restsOnSecret(reading, ofTheRoll(move), scope) || inRoles(flow.helpers).some(sways);
}

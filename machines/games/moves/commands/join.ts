import { idField } from '../../../core/fields.js';
import { defineFlowCommand } from '../../../core/flow-command.js';
import { type Moment, refuseBarred } from '../../../core/game.js';
import { invalidAt } from '../../../core/parse.js';
import { recording } from '../../../core/plan.js';
import { againstRules, Refusal, type Verdict } from '../../../core/refusal.js';
import { actsFor } from '../../../core/seat.js';
import { findOwnSheet, knownSheets, knowsOf, type Sheet, sheetOf } from '../../../core/sheet.js';
import { quoted, whatWouldWork } from '../../../core/words.js';
import type { Helper } from '../pack/format.js';
import { moveOf } from '../pack/library.js';
import { moveJoined, moveLeft } from '../rules/events.js';
import type { MoveFlow } from '../rules/flow.js';
import { refuseRole, refuseUnmet } from '../rules/requirements.js';
import { helperScope } from '../rules/scope.js';
import { UNDER_WAY } from './groups.js';
import { whoseMove } from './permit.js';

function refuseHelper(moment: Moment, flow: MoveFlow, sheet: Sheet, helper: Helper): Verdict {
  if (sheet.id === flow.character)
    return againstRules(`${sheet.name} leads this move, and cannot also help with it.`);
  if (flow.helpers.some(({ character }) => character === sheet.id)) {
    return againstRules(`${sheet.name} has joined already. A helper takes one role.`);
  }
  if (
    flow.helpers.some(
      ({ character, role }) => role === helper.role && knowsOf(moment.seat, moment.state, character),
    )
  ) {
    return againstRules(`The role of ${helper.title} is taken. Each role is filled once.`);
  }
  const scope = helperScope(moment, flow, sheet.id);
  return (
    refuseRole(sheet, helper.for, `Joining as ${helper.title}`) ?? refuseUnmet(moment, helper.requires, scope)
  );
}

export const join = defineFlowCommand('move', {
  type: 'move.join',
  summary: "Help with another's move before its roll. The GM then checks it again.",
  by: 'player',
  group: UNDER_WAY,
  fields: { character: idField, role: idField },
  permit(moment, flow, { character }) {
    const sheet = findOwnSheet(moment, character);
    if (sheet instanceof Refusal) return sheet;
    return moveOf(moment, flow).helpers.length > 0
      ? undefined
      : againstRules(`Nobody can join ${flow.name}.`);
  },
  check(moment, flow, { character, role }) {
    const { helpers } = moveOf(moment, flow);
    const helper = helpers.find((other) => other.role === role);
    const roles = helpers.map((other) => other.role);
    if (!helper)
      return invalidAt(['role'], `${quoted(role)} is not a role here. ${whatWouldWork(role, roles)}`);
    const sheet = sheetOf(moment.state, character);
    return (
      refuseBarred(moment, sheet) ??
      refuseHelper(moment, flow, sheet, helper) ??
      recording(moveJoined, { character, role, title: helper.title })
    );
  },
  propose: (moment, flow) =>
    knownSheets(moment)
      .filter(({ id }) => actsFor(moment.seat, id))
      .flatMap(({ id, name }) =>
        moveOf(moment, flow).helpers.map(({ role, title }) => ({
          for: id,
          title: `${name}: join ${whoseMove(moment.state, flow)} as ${title}`,
          fixed: { character: id, role },
        })),
      ),
});

export const leave = defineFlowCommand('move', {
  type: 'move.leave',
  summary: 'Stop helping with a move, before its roll. The GM then checks it again.',
  by: 'player',
  group: UNDER_WAY,
  fields: { character: idField },
  check(moment, flow, { character }) {
    const sheet = findOwnSheet(moment, character);
    if (sheet instanceof Refusal) return sheet;
    if (!flow.helpers.some((helper) => helper.character === character))
      return againstRules(`${sheet.name} has not joined this move.`);
    return recording(moveLeft, { character });
  },
  propose: ({ state, seat }, flow) =>
    flow.helpers
      .filter(({ character }) => actsFor(seat, character))
      .map(({ character }) => ({
        for: character,
        title: `${sheetOf(state, character).name}: leave ${whoseMove(state, flow)}`,
        fixed: { character },
      })),
});

import { defineCommand } from '../../core/command.js';
import { idField, keyField, nameField } from '../../core/fields.js';
import { defineFlowCommand, newFlowField, newFlowId } from '../../core/flow-command.js';
import type { Moment } from '../../core/game.js';
import { againstRules, Refusal, type Verdict } from '../../core/refusal.js';
import { actsFor } from '../../core/seat.js';
import { findOwnSheet, findSheet, knownSheets, type Sheet } from '../../core/sheet.js';
import { aboutMove } from '../about.js';
import { declarationFields, exampleDeclarations, readDeclaration } from '../declaration.js';
import { moveRevised, moveTargeted } from '../events.js';
import { valuesField } from '../flow.js';
import { hostedFirst, hostFields, openingsFor, seekAdmission } from '../hosting.js';
import { openMove } from '../opening.js';
import { findMove, moveOf, movesOf } from '../pack/library.js';
import { refuseRole } from '../requirements.js';
import { aimedIfNeeded, targetField } from '../targets.js';
import { onlyItsPlayer, whoseMove } from './permit.js';

const fields = {
  attribute: keyField.optional().describe('Needed where the move allows more than one.'),
  target: idField.optional().describe('The character whom it is aimed at, or whom it protects.'),
  declaration: valuesField.optional().describe("What the move's pack asks for."),
};

export function refuseHollow({ seat }: Moment, sheet: Sheet): Verdict {
  if (!sheet.hollow || seat.role === 'gm') return undefined;
  return againstRules(`${sheet.name} is a Hollow. Only the GM can declare their moves.`);
}

function refuseTarget(moment: Moment, target: string | undefined): Verdict {
  const sheet = target === undefined ? undefined : findSheet(moment, target);
  return sheet instanceof Refusal ? sheet : undefined;
}

export const declare = defineCommand({
  type: 'move.declare',
  summary: 'Begin a move for a character.',
  by: 'player',
  fields: {
    flow: newFlowField,
    character: idField,
    move: nameField,
    ...fields,
    intent: idField.optional().describe('In a fight, the intent or reaction that the move resolves.'),
    against: idField.optional().describe('In a fight, the intent that it defends against.'),
  },
  decide(table, command) {
    const sheet = findOwnSheet(table, command.character);
    if (sheet instanceof Refusal) return sheet;
    const move = findMove(table, command.move);
    if (move instanceof Refusal) return move;
    const id = newFlowId(table, 'move', command.flow);
    if (id instanceof Refusal) return id;
    const { character, intent, against } = command;
    const admission =
      refuseTarget(table, command.target) ??
      refuseHollow(table, sheet) ??
      refuseRole(sheet, move.for, move.name) ??
      seekAdmission(table, move, { flow: id, character, target: command.target, intent, against });
    if (admission instanceof Refusal) return admission;
    const target = admission?.target ?? command.target;
    const within =
      admission && intent !== undefined
        ? { flow: admission.flow, intent, attacked: admission.attacked, ruling: admission.ruling }
        : undefined;
    const declared = readDeclaration(table, move, { character, target, within }, command);
    if (declared instanceof Refusal) return declared;

    openMove(table, move, { id, character, target, ...declared, within });
    return undefined;
  },
  *propose(moment) {
    const moves = movesOf(moment);
    for (const { id, name, roles } of knownSheets(moment).filter((sheet) => actsFor(moment.seat, sheet.id))) {
      const openings = openingsFor(moment, id);
      for (const move of moves.filter((open) => open.for === undefined || roles.includes(open.for))) {
        yield {
          for: id,
          title: `${name}: ${move.name}`,
          fixed: { character: id, move: move.id },
          about: () => aboutMove(move),
          examples: hostedFirst(
            openings,
            aimedIfNeeded(moment, move, id, exampleDeclarations(moment, move, id)),
          ),
          narrow: () => ({
            flow: undefined,
            target: targetField(moment, id),
            ...hostFields(openings, move),
            ...declarationFields(moment, move, id),
          }),
        };
      }
    }
  },
});

export const revise = defineFlowCommand('move', {
  type: 'move.revise',
  summary: 'Change a declaration before the roll. It is checked again. What is left out stays as it was.',
  by: 'player',
  fields: { ...fields, target: fields.target.nullable().describe('A new target, or null for none.') },
  permit: onlyItsPlayer,
  deed(table, flow, command) {
    const move = moveOf(table, flow);
    const target = command.target === undefined ? flow.target : (command.target ?? undefined);
    const kept = move.attributes.find((attribute) => attribute === flow.attribute) ?? move.attributes[0];
    const given = {
      attribute: command.attribute ?? kept,
      declaration: command.declaration ?? flow.declaration,
    };
    const declared =
      refuseTarget(table, command.target ?? undefined) ??
      readDeclaration(table, move, { ...flow, target }, given);
    if (declared instanceof Refusal) return declared;
    table.record(moveRevised, {
      character: flow.character,
      ...declared,
      attribute: command.attribute ?? flow.attribute,
    });
    if (command.target !== undefined) table.record(moveTargeted, { target });
    return undefined;
  },
  propose: (moment, flow) => [
    {
      for: flow.character,
      title: `Revise ${whoseMove(moment.state, flow)}`,
      examples: exampleDeclarations(moment, moveOf(moment, flow), flow.character),
      narrow: () => ({
        target: targetField(moment, flow.character),
        ...declarationFields(moment, moveOf(moment, flow), flow.character),
      }),
    },
  ],
});

export const withdraw = defineFlowCommand('move', {
  type: 'move.withdraw',
  summary: 'Take a move back before the roll. It costs nothing.',
  by: 'player',
  fields: {},
  evenIfPaused: true,
  permit: onlyItsPlayer,
  propose: ({ state }, flow) => [{ for: flow.character, title: `Withdraw ${whoseMove(state, flow)}` }],
});
